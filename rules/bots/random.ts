import type { Prompt } from "../engine/prompt";

/** Gives numbers from 0 up to, and not including, 1. */
export type Random = () => number;

/** A linear congruential generator: repeatable, and good enough to break a bot's ties. Never for dice or decks. */
export function seededRandom(seed: number | string): Random {
  let state = 0;
  const advance = (input: number): number => {
    state = (Math.imul(state ^ input, 1664525) + 1013904223) >>> 0;
    // Scrambled, so that neighbouring seeds do not give neighbouring numbers.
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  for (const letter of String(seed)) advance(letter.charCodeAt(0));
  return () => advance(0);
}

/** Any legal answer: the baseline that bots are measured against. */
export function randomOptions({ options, min, max }: Prompt, random: Random): string[] {
  const count = min + Math.floor(random() * (max - min + 1));
  return options
    .map(({ id }) => ({ id, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ id }) => id);
}
