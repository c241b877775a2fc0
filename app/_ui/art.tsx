import type { ReactNode } from "react";
import { Icon } from "./icon";

export interface Scene {
  icon: string;
  hue: number;
}

/** A silhouette against a glow, in the manner of the cards. */
export function Art({ icon, hue, className = "" }: Scene & { className?: string }): ReactNode {
  return (
    <span
      className={`flex shrink-0 items-end justify-center overflow-hidden ${className}`}
      style={{
        background: `radial-gradient(circle at 50% 80%, hsl(${hue} 62% 54%), hsl(${hue} 50% 26%) 58%, hsl(${hue} 42% 13%))`,
        color: `hsl(${hue} 45% 8%)`,
      }}
    >
      <Icon name={icon} className="size-[88%] mask-bottom" />
    </span>
  );
}
