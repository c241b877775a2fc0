// Bugs that a test plants in one game of a running server. A game's state knows its seed, and not its id.
export type Bug = "rules" | "view";

export const bugs = new Map<string, Bug>();

export function trip(bug: Bug, { seed }: { seed: string }) {
  if (bugs.get(seed) === bug) throw new TypeError(`A planted bug in the ${bug}`);
}
