export type Verdict = "win" | "draw" | "lose";

/** `win`, `draw`, `lose` and `unknown` add up to 1. `death` overlaps the first three. */
export interface Chances {
  win: number;
  /** A tie between parties, or a fight that ends with no winner. */
  draw: number;
  lose: number;
  /** What hidden cards decide in ways that are not counted out. Each other figure may be higher by this much. */
  unknown: number;
  /** That the party loses at least one character. */
  death: number;
}

/** Sums of thirty-sixths that are equal on paper differ by less than this. */
const ROUNDING = 1e-12;

export function noChances(): Chances {
  return { win: 0, draw: 0, lose: 0, unknown: 0, death: 0 };
}

export const UNKNOWN: Readonly<Chances> = { ...noChances(), unknown: 1 };

export function certainly(verdict: Verdict, died: boolean): Chances {
  const chances = noChances();
  chances[verdict] = 1;
  chances.death = died ? 1 : 0;
  return chances;
}

export function addTo(sum: Chances, share: number, part: Readonly<Chances>): void {
  sum.win += share * part.win;
  sum.draw += share * part.draw;
  sum.lose += share * part.lose;
  sum.unknown += share * part.unknown;
  sum.death += share * part.death;
}

/** Makes what is certain exactly 1, which a sum of shares seldom is. */
export function normalised({ win, draw, lose, unknown, death }: Readonly<Chances>): Chances {
  const all = win + draw + lose + unknown;
  return {
    win: win / all,
    draw: draw / all,
    lose: lose / all,
    unknown: unknown / all,
    death: Math.min(1, death / all),
  };
}

/** Above 0 where `a` is better: likelier to win, or else safer, or else less likely to lose. */
export function compare(a: Readonly<Chances>, b: Readonly<Chances>): number {
  const gaps = [a.win - b.win, b.death + b.unknown - a.death - a.unknown, b.lose - a.lose];
  return gaps.find((gap) => Math.abs(gap) > ROUNDING) ?? 0;
}
