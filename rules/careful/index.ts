import { taskOdds } from "../bots/missions";
import { rateOptions } from "../bots/normal";
import type { Random } from "../bots/random";
import { readSituation, type Situation } from "../bots/situation";
import { NO_SHIFT } from "../bots/strength";
import type { CardSet } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { Asked, Choice } from "../engine/prompt";
import type { View } from "../engine/view";

/** A mission step with worse odds than these is a long shot. */
export const FAIR_ODDS = 0.5;

/** The safe answer to each of these declines the trade, or drops a draft that the owner left. */
const TRADING: readonly Asked["kind"][] = ["composeTrade", "answerTrade", "tradeBack"];

/**
 * Minds a seat for its owner. It rates options as `normal` does, but does nothing that they could not forgive. For an
 * owner who has resigned, `playsToWin` is false, and it leaves the final mission to the others.
 */
export function chooseCarefully(set: CardSet, view: View, random: Random, playsToWin = true): string[] {
  const { prompt } = view;
  if (!prompt) throw new Error("The bot has no prompt to answer");
  if (TRADING.includes(prompt.question.kind)) return [...prompt.defaultIds];
  const situation = readSituation(set, view, prompt.seat);
  const isRash = (choice: Choice): boolean => {
    switch (choice.do) {
      case "attack":
      case "trade":
        return true;
      case "discard":
        return prompt.question.kind === "reset" && set.card(choice.card).kind !== "advantage";
      case "reveal":
        return !playsToWin;
      case "attempt":
        return (!playsToWin && set.card(choice.card).kind === "final") || oddsOf(situation, choice.card) < FAIR_ODDS;
      default:
        return false;
    }
  };
  const sound = rateOptions(set, view, prompt, random).filter(({ choice }) => !isRash(choice));
  return sound.length < prompt.min ? [...prompt.defaultIds] : sound.slice(0, prompt.min).map(({ id }) => id);
}

/** Of passing the mission's next step here. */
export function oddsOf(s: Situation, mission: CardId): number {
  const goal = s.me.goals.find(({ card }) => card.id === mission);
  const step = goal?.card.steps[goal.passedAt.length];
  return step ? taskOdds(s, s.me, step.tasks, s.me.area, NO_SHIFT).pass : 0;
}
