import { z } from "zod";

// What a player can say ahead of time about the questions that come outside their own turns.

export const HABIT_KINDS = [
  "combatCards",
  "missionCards",
  "freeAbilities",
  "rerollLoss",
  "saveCharacter",
  "stopHarm",
  "freeCards",
  "takeCard",
  "weakestDies",
  "giveUpLeast",
  "eventChoices",
  "letAreasGo",
  "declineTrades",
] as const;
export type HabitKind = (typeof HABIT_KINDS)[number];

/** A habit that is switched on. Only some kinds have a `percent`. */
export const habit = z.strictObject({ kind: z.enum(HABIT_KINDS), percent: z.int().min(0).max(100).optional() });
export type Habit = z.infer<typeof habit>;

const USUAL_PERCENT: Partial<Record<HabitKind, number>> = { combatCards: 80, missionCards: 90, freeAbilities: 90 };

/** The figure that a habit goes by: its own, or else the usual one. */
export function percentOf({ kind, percent }: Habit): number {
  return percent ?? USUAL_PERCENT[kind] ?? 0;
}

/** Every habit, with its usual `percent`. A new account has none on, and is offered the suggested ones. */
export const HABIT_CHOICES: readonly (Habit & { suggested: boolean })[] = HABIT_KINDS.map((kind) => ({
  kind,
  ...(kind in USUAL_PERCENT && { percent: percentOf({ kind }) }),
  // An offer comes from a person, and deserves an answer from one.
  suggested: kind !== "declineTrades",
}));

/** When an interruption or a combat card is worth a question. */
export const STANCES = ["relevant", "always", "never"] as const;
export type Stance = (typeof STANCES)[number];
