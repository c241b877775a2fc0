import type { CSSProperties, ReactNode } from "react";
import { Icon } from "./icon";

export interface Scene {
  icon: string;
  hue: number;
}

/** A silhouette against a glow, in the manner of the cards. */
export function Art({ icon, hue, className = "" }: Scene & { className?: string }): ReactNode {
  return (
    <span className={`night-scene ${className}`} style={{ "--hue": hue } as CSSProperties}>
      <Icon name={icon} className="size-[88%] mask-bottom" />
    </span>
  );
}
