import type { CardId } from "../cards/schema/terms";
import type { Hooks } from "../engine/game";
import type { GameState, Seat } from "../engine/state";
import type { HabitNote } from "./habit-notes";
import type { Habit, Stance } from "./habits";
import type { Plan } from "./plan";
import type { PlanNote } from "./plan-notes";

/** All that one seat has said ahead of time. It is private to that seat. */
export interface Orders {
  habits: readonly Habit[];
  /** For a card with no stance of its own. */
  stance: Stance;
  stances: Readonly<Record<CardId, Stance>>;
  /** Be asked at a moment even with nothing to play, so that a pause tells nothing. */
  bluff: boolean;
  plan: Plan | null;
}

export const NO_ORDERS: Orders = { habits: [], stance: "relevant", stances: {}, bluff: false, plan: null };

/** A line of the owner's log alone. Notes are stored for good, so they hold ids and numbers, and need no rule. */
export type Note = HabitNote | PlanNote;

export interface OrderHooks extends Hooks {
  /** Called before the answer that it tells of is applied. */
  note?(seat: Seat, note: Note, state: GameState): void;
  /** Called after each answer, when the rules have run on to their next question. */
  rest?(state: GameState): void;
}
