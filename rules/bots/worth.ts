import type { Side, Situation } from "./situation";

// Everything is judged in one currency, worth, in which an average advantage in hand is 1.
export const WORTH = {
  card: 1,
  character: 5.5,
  /** A reward, where nothing better is known about it. */
  turn: 2.5,
  /** It opens the way to the final mission. */
  firstMission: 18,
  win: 45,
} as const;

export const DIE = [1, 2, 3, 4, 5, 6] as const;

export function sum<T>(items: readonly T[], of: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += of(item);
  return total;
}

export function mean<T>(items: readonly T[], of: (item: T) => number): number {
  return items.length === 0 ? 0 : sum(items, of) / items.length;
}

/** The highest score, and never less than doing nothing. */
export function most<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((best, item) => Math.max(best, of(item)), 0);
}

export function bestOf<T>(items: readonly T[], of: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, worth: of(item) })).sort((a, b) => b.worth - a.worth)[0]?.item;
}

/** What a side's gain is worth to the bot. Hurting one rival of many mostly helps the others. */
export function stakeIn({ me, rivals }: Situation, side: Side): number {
  return side.seat === me.seat ? 1 : -0.8 / rivals.length;
}
