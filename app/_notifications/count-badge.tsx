import type { ReactNode } from "react";

const MOST = 99;

/** On the corner of a button in a bar, whose own label must give the count. */
export function CountBadge({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="absolute top-1 right-0.5 min-w-4.5 rounded-full bg-gold px-1 text-xs leading-4.5 font-bold text-on-gold ring-2 ring-bar">
      {count > MOST ? `${MOST}+` : count}
    </span>
  );
}
