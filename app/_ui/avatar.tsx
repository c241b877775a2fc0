import type { ReactNode } from "react";

const graphemes = new Intl.Segmenter();

interface AvatarProps {
  seat: number;
  name: string;
  isBot?: boolean;
  className?: string;
}

/** A player's token. It is hidden from screen readers, so put the name in text nearby. */
export function Avatar({ seat, name, isBot, className = "" }: AvatarProps): ReactNode {
  const [first] = graphemes.segment(name.trim());
  // Bots' names differ only in their numbers.
  const number = isBot ? name.match(/\d+$/)?.[0] : undefined;
  return (
    <span aria-hidden className={`avatar uppercase ${className}`} style={{ background: `var(--color-seat-${seat})` }}>
      {number ?? first?.segment}
    </span>
  );
}
