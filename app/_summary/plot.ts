import type { RoundEnd } from "./documents";

/** From 0 to 1, rightwards and downwards. */
export interface Point {
  x: number;
  y: number;
}

/** Parts lines that run level with each other. */
const NUDGE = 0.007;

/** Where things go in the chart of Combat. Each round is a band, from the end of the last to its own. */
export class Plot {
  /** The values that have a grid line, from 0 to the top. */
  readonly ticks: number[];
  readonly #ends: RoundEnd[];
  readonly #top: number;

  constructor(ends: RoundEnd[]) {
    const most = Math.max(1, ...ends.flatMap(({ combat }) => combat));
    const step = most <= 10 ? 2 : 5 * Math.ceil(most / 30);
    this.#ends = ends;
    this.#top = step * Math.ceil(most / step);
    this.ticks = Array.from({ length: this.#top / step + 1 }, (_, at) => at * step);
  }

  heightOf(combat: number): number {
    return 1 - combat / this.#top;
  }

  lineOf(seat: number): Point[] {
    return this.#ends.map(({ combat }, at) => ({
      x: at / Math.max(1, this.#ends.length - 1),
      y: this.heightOf(combat[seat] ?? 0) + (seat - (combat.length - 1) / 2) * NUDGE,
    }));
  }

  /** The point on a seat's line at which a line of the log falls. */
  pointAt(seat: number, line: number): Point {
    const points = this.lineOf(seat);
    const at = this.#ends.findLastIndex((end) => end.line <= line);
    const { x, y } = points[Math.max(0, at)] ?? { x: 0, y: 1 };
    const [from, to, next] = [this.#ends[at], this.#ends[at + 1], points[at + 1]];
    if (!from || !to || !next) return { x, y };
    const part = (line - from.line) / (to.line - from.line);
    return { x: x + (next.x - x) * part, y: y + (next.y - y) * part };
  }
}

/** A phone's axis has room for 12 numbers, so a longer game has one at every second round, or every fifth. */
export function numberedEvery(rounds: number): number {
  if (rounds <= 12) return 1;
  return rounds <= 20 ? 2 : 5 * Math.ceil(rounds / 50);
}

/**
 * Offsets in CSS for things of `--size` that belong at these rising shares of `--span`, but must not overlap or leave
 * their container. The browser works it out, as only it knows the width.
 */
export function spreadOut(shares: number[]): string[] {
  return shares.map((_, at) => {
    const pushed = shares
      .slice(0, at + 1)
      .map((share, before) => `var(--span) * ${share.toFixed(4)} + var(--size) * ${at - before - 0.5}`);
    return `min(max(var(--size) * ${at}, ${pushed.join(", ")}), 100% - var(--size) * ${shares.length - at})`;
  });
}
