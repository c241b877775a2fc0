import type { ReactNode } from "react";

const graphemes = new Intl.Segmenter();

interface AvatarProps {
  seat: number;
  name: string;
  className?: string;
}

/** A player's token. It is hidden from screen readers, so put the name in text nearby. */
export function Avatar({ seat, name, className = "" }: AvatarProps): ReactNode {
  const [first] = graphemes.segment(name.trim());
  return (
    <span aria-hidden className={`avatar uppercase ${className}`} style={{ background: `var(--color-seat-${seat})` }}>
      {first?.segment}
    </span>
  );
}
