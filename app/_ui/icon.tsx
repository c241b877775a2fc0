import type { CSSProperties, ReactNode } from "react";

interface IconProps {
  /** A game-icons name. */
  name: string;
  /** What it means, when no text beside it says so. */
  label?: string;
  className?: string;
}

/** A silhouette in the current text colour, as large as the text unless `className` gives a size. */
export function Icon({ name, label, className = "" }: IconProps): ReactNode {
  return (
    <span
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      className={`icon ${className}`}
      style={{ "--icon": `url("/icons/${encodeURIComponent(name)}.svg")` } as CSSProperties}
    />
  );
}
