import { isPlay } from "../../engine/plays";
import { type HabitKind, percentOf } from "../habits";
import type { Orders } from "../orders";
import { declineTrades, eventChoices, giveUpLeast, letAreasGo, takeCard, weakestDies } from "./choices";
import { combatCards, freeAbilities, missionCards } from "./fights";
import { freeCards, rerollLoss, saveCharacter, stopHarm } from "./interruptions";
import type { Decision, Position } from "./position";

/** Where two habits have an answer, a play comes before a pass, and otherwise the earlier habit gives it. */
const RULES: Record<HabitKind, (position: Position, percent: number) => Decision | null> = {
  saveCharacter,
  stopHarm,
  rerollLoss,
  freeCards,
  missionCards,
  combatCards,
  freeAbilities,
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
  let first: HabitDecision | null = null;
  for (const [kind, rule] of Object.entries(RULES)) {
    const habit = habits.find((each) => each.kind === kind);
    const decision = habit && rule(position, percentOf(habit));
    if (!decision) continue;
    if (isPlay(decision.picks[0])) return { ...decision, habit: habit.kind };
    first ??= { ...decision, habit: habit.kind };
  }
  return first;
}
