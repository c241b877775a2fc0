import type { Outline } from "./documents";

export type Rounds = Outline["rounds"];

/** Set-up is round 0. */
export function roundsOf({ rounds }: Outline): Rounds {
  return [{ round: 0, moment: 1 }, ...rounds];
}

/** The start of this round, or from there that of the one before. */
export function roundBefore(rounds: Rounds, at: number): number {
  return rounds.findLast(({ moment }) => moment < at)?.moment ?? 1;
}

/** The start of the next round, or from the last the end. */
export function roundAfter(rounds: Rounds, at: number, length: number): number {
  return rounds.find(({ moment }) => moment > at)?.moment ?? length;
}
