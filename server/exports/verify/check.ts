import { isDeepStrictEqual } from "node:util";
import type { GameEvent } from "../../../rules";
import type { Draw } from "../../../rules/draws";
import type { WholeTable } from "../../../rules/record/record";

/** Something in the record that the seed does not bear out. */
export class Mismatch extends Error {}

/** An event with its secrets filled in, and the table at the event before it and at this one. */
export interface Moment {
  event: GameEvent;
  before: WholeTable;
  table: WholeTable;
}

/** Is shown a record from start to end, and throws a `Mismatch` at the first thing that is wrong. */
export interface Check {
  draw(draw: Draw): void;
  moment(moment: Moment): void;
  /** What it has checked. */
  summary(): string;
}

/** By one of these, whatever was drawn has been used. */
export function isBoundary({ type }: GameEvent): boolean {
  return type === "roundBegan" || type === "phaseBegan" || type === "gameEnded";
}

export function expectSame(found: unknown, expected: unknown, problem: string): void {
  if (!isDeepStrictEqual(found, expected)) throw new Mismatch(problem);
}

/** The list less one copy of each of `cards`. */
export function less(list: readonly string[], cards: readonly string[]): string[] {
  return cards.reduce((left, card) => left.filter((_, at) => at !== left.indexOf(card)), [...list]);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
