import type { Trigger } from "../cards/schema/action";
import type { Effect } from "../cards/schema/effect";
import type { Condition, Modifier } from "../cards/schema/modifier";

// What every language merges before it speaks.

export function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Equal neighbours, at places `from` to `to`, counted from 1. */
export interface Run<Item> {
  item: Item;
  from: number;
  to: number;
  length: number;
}

export function runsOf<Item>(items: readonly Item[]): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const [at, item] of items.entries()) {
    const last = runs.at(-1);
    if (last && same(last.item, item)) runs[runs.length - 1] = { ...last, to: at + 1, length: last.length + 1 };
    else runs.push({ item, from: at + 1, to: at + 1, length: 1 });
  }
  return runs;
}

/** Whether two triggers differ only in what the die is rolled for, so that they can share their verb. */
export function shareRoll(one: Trigger | undefined, other: Trigger | undefined): boolean {
  return one?.on === "roll" && other?.on === "roll" && one.whose === other.whose && !!one.of && !!other.of;
}

export type Change = Pick<Modifier, "stat" | "amount">;

export interface Boosts {
  do: "boosts";
  changes: Change[];
  during: "round" | "nextRound" | undefined;
}

export type Merged = Exclude<Effect, { do: "boost" }> | Boosts;

/** Joins neighbouring boosts that last equally long. */
export function mergeBoosts(effects: readonly Effect[]): Merged[] {
  const merged: Merged[] = [];
  for (const effect of effects) {
    const last = merged.at(-1);
    if (effect.do !== "boost") merged.push(effect);
    else if (last?.do === "boosts" && last.during === effect.during) last.changes.push(effect);
    else merged.push({ do: "boosts", changes: [effect], during: effect.during });
  }
  return merged;
}

export interface Passives {
  changes: Change[];
  when: Condition | undefined;
}

/** Joins the passives that share a condition. */
export function mergePassives(passives: readonly Modifier[]): Passives[] {
  const merged: Passives[] = [];
  for (const passive of passives) {
    const group = merged.find(({ when }) => same(when, passive.when));
    if (group) group.changes.push(passive);
    else merged.push({ changes: [passive], when: passive.when });
  }
  return merged;
}

/** The fixed changes apart from those that count something, so that "per character" cannot seem to cover both. */
export function splitChanges(changes: readonly Change[]): { flat: Change[]; counted: Change[] } {
  return {
    flat: changes.filter(({ amount }) => typeof amount === "number"),
    counted: changes.filter(({ amount }) => typeof amount !== "number"),
  };
}
