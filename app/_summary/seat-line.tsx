import type { ReactNode } from "react";
import type { Point } from "./plot";

/** By seat, so that colour is not all that tells lines apart. */
const DASHES = ["none", "9 6", "0.1 5.5", "12 5 0.1 5", "3 5"];

/** A seat's line, across the whole of its container. */
export function SeatLine({ seat, points }: { seat: number; points: Point[] }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 1 1" preserveAspectRatio="none" className="chart-line">
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
        stroke={`var(--color-seat-ink-${seat})`}
        strokeDasharray={DASHES[seat]}
      />
    </svg>
  );
}
