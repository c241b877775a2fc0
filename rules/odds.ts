const FACES = [1, 2, 3, 4, 5, 6] as const;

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
