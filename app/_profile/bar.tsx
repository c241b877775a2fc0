import type { ReactNode } from "react";

/** Shares of a whole, from the left and from the right. It only repeats figures that stand beside it. */
export function Bar({
  of,
  left,
  right = 0,
  tone = "bg-good",
}: {
  of: number;
  left: number;
  right?: number;
  tone?: string;
}): ReactNode {
  const width = (part: number): string => `${of > 0 ? (100 * part) / of : 0}%`;
  return (
    <span aria-hidden className="flex h-2 justify-between overflow-hidden rounded-full bg-line">
      <span className={tone} style={{ width: width(left) }} />
      <span className="bg-danger" style={{ width: width(right) }} />
    </span>
  );
}
