export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** R9.4 */
export const DEADLY_MARGIN = 5;

/** Chances from 0 to 1. `death` is the part of `lose` that also costs a character. */
export interface FightOdds {
  readonly win: number;
  readonly draw: number;
  readonly lose: number;
  readonly death: number;
}

/** The chance that one's own die beats the other's by `margin` or more. */
function aheadBy(margin: number): number {
  let ways = 0;
  for (const die of FACES) ways += Math.min(6, Math.max(0, die - margin));
  return ways / 36;
}

/** For a party whose Combat is `lead` above its opponent's, before the dice. */
export function fightOdds(lead: number, against: "party" | "creature"): FightOdds {
  const draw = against === "party" ? Math.max(0, 6 - Math.abs(lead)) / 36 : 0;
  return {
    win: aheadBy((against === "party" ? 1 : 0) - lead),
    draw,
    lose: aheadBy(1 + lead),
    death: aheadBy(DEADLY_MARGIN + lead),
  };
}

/** R9.5 */
export function checkOdds(speed: number, over: number): number {
  return FACES.filter((die) => speed + die > over).length / 6;
}

/** In whole percents, but what can happen is never 0, and what can fail is never 100. */
function wholePercent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  return rounded === 100 && chance < 1 ? ">99" : `${rounded}`;
}

/** "42%", or "42–44%" where a share that is `unknown` may add to it. A range is rounded outwards. */
export function percent(chance: number, unknown = 0): string {
  const most = Math.min(1, chance + unknown);
  if (wholePercent(chance) === wholePercent(most)) return `${wholePercent(chance)}%`;
  return `${Math.floor(chance * 100)}–${Math.ceil(most * 100)}%`;
}

/** Whether so much is unknown that a figure would say nothing. */
export function isVague({ unknown }: { unknown: number }): boolean {
  return unknown > 0.25;
}
