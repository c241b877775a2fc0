import { type HabitKind, percentOf } from "../habits";
import type { Orders } from "../orders";
import { declineTrades, eventChoices, giveUpLeast, letAreasGo, takeCard, weakestDies } from "./choices";
import { combatCards, flee, missionCards } from "./fights";
import { freeCards, rerollLoss, saveCharacter, stopHarm } from "./interruptions";
import type { Decision, Position } from "./position";

/** Where two habits have an answer, the earlier one gives it. */
const RULES: Record<HabitKind, (position: Position, percent: number) => Decision | null> = {
  saveCharacter,
  stopHarm,
  rerollLoss,
  freeCards,
  flee,
  missionCards,
  combatCards,
  takeCard,
  weakestDies,
  giveUpLeast,
  eventChoices,
  letAreasGo,
  declineTrades,
};

export type HabitDecision = Decision & { habit: HabitKind };

/** What the seat's habits do with the question, stances aside. */
export function decide(position: Position, { habits }: Orders): HabitDecision | null {
  for (const [kind, rule] of Object.entries(RULES)) {
    const habit = habits.find((each) => each.kind === kind);
    const decision = habit && rule(position, percentOf(habit));
    if (decision) return { ...decision, habit: habit.kind };
  }
  return null;
}
