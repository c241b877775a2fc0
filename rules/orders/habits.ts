import { z } from "zod";

// What a player can say ahead of time about the questions that come outside their own turns.

export const HABIT_KINDS = ["combatCards", "takeCard", "weakestDies", "rerollLoss", "declineTrades"] as const;
export type HabitKind = (typeof HABIT_KINDS)[number];

/** A habit that is switched on. Only some kinds have a `percent`. */
export const habit = z.strictObject({ kind: z.enum(HABIT_KINDS), percent: z.int().min(0).max(100).optional() });
export type Habit = z.infer<typeof habit>;

/** Every habit, with its usual `percent`. A new account has none on, and is offered the suggested ones. */
export const HABIT_CHOICES: readonly (Habit & { suggested: boolean })[] = [
  { kind: "combatCards", percent: 60, suggested: true },
  { kind: "takeCard", suggested: true },
  { kind: "weakestDies", suggested: true },
  { kind: "rerollLoss", suggested: true },
  { kind: "declineTrades", suggested: false },
];

/** When an interruption or a combat card is worth a question. */
export const STANCES = ["relevant", "always", "never"] as const;
export type Stance = (typeof STANCES)[number];
