import type { Seat } from "../engine/state";
import type { Result, Roll } from "./rolls";

export type Verdict = "veryUnlucky" | "unlucky" | "even" | "lucky" | "veryLucky";

export interface Luck {
  seat: Seat;
  /** Those that could have gone more than one way. */
  rolls: number;
  /** In both, a draw is half a win, so that what one side of a duel gains the other loses. */
  wins: number;
  expectedWins: number;
  /** How many of the rolls a card then changed or called off. */
  overturned: number;
  /** The share of all the ways that these rolls could fall that win less, with half of those that win the same. */
  percentile: number;
  verdict: Verdict;
  luckiest: Roll | null;
  unluckiest: Roll | null;
}

const WORTH: Record<Result, number> = { won: 1, drawn: 0.5, lost: 0 };

function expected({ win, draw }: Roll): number {
  return win + draw / 2;
}

function surprise(roll: Roll): number {
  return WORTH[roll.result] - expected(roll);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The chance of each total, counted in half wins. */
function spreadOf(rolls: readonly Roll[]): number[] {
  let chances = [1];
  for (const { win, draw } of rolls) {
    const at = (halves: number): number => chances[halves] ?? 0;
    chances = Array.from(
      { length: chances.length + 2 },
      (_, halves) => at(halves) * (1 - win - draw) + at(halves - 1) * draw + at(halves - 2) * win,
    );
  }
  return chances;
}

function percentileOf(rolls: readonly Roll[], wins: number): number {
  const chances = spreadOf(rolls);
  return sum(chances.slice(0, 2 * wins)) + (chances[2 * wins] ?? 0) / 2;
}

/** Fair dice are even about half the time, and reach each extreme in about one game of twenty. */
function verdictOf(percentile: number): Verdict {
  if (percentile < 0.25) return percentile < 0.05 ? "veryUnlucky" : "unlucky";
  if (percentile > 0.75) return percentile > 0.95 ? "veryLucky" : "lucky";
  return "even";
}

/** Of equals, the later, when more was at stake. */
function furthest(rolls: readonly Roll[], direction: 1 | -1): Roll | null {
  const beyond = (roll: Roll): number => direction * surprise(roll);
  return rolls.toSorted((a, b) => beyond(a) - beyond(b)).findLast((roll) => beyond(roll) > 0) ?? null;
}

/** Only the first fall of the dice counts: rerolls and escapes follow bad ones, and would make everybody look lucky. */
export function luckOf(seat: Seat, all: readonly Roll[]): Luck {
  const rolls = all.filter((roll) => roll.seat === seat && expected(roll) > 0 && expected(roll) < 1);
  const wins = sum(rolls.map(({ result }) => WORTH[result]));
  const percentile = percentileOf(rolls, wins);
  return {
    seat,
    rolls: rolls.length,
    wins,
    expectedWins: sum(rolls.map(expected)),
    overturned: rolls.filter(({ result, outcome }) => result !== outcome).length,
    percentile,
    verdict: verdictOf(percentile),
    luckiest: furthest(rolls, 1),
    unluckiest: furthest(rolls, -1),
  };
}
