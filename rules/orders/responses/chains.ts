import { cardWorth } from "../../bots/cards";
import { appraise, exhaustingCost } from "../../bots/plays";
import { abilityOf } from "../../cards/contents";
import type { CardId } from "../../cards/schema/terms";
import { nextMenu } from "../../engine/menus/chains";
import type { Play } from "../../engine/plays";
import type { Asked, Choice } from "../../engine/prompt";
import type { Decision, Position } from "./position";

/** A play, then who or what pays for it, then its target. */
export type Chain = readonly [Play, ...Choice[]];

function preference({ situation }: Position, play: Play, question: Asked, choice: Choice): number {
  if (question.kind === "target") return appraise(situation, play).worth(choice);
  if (choice.do === "pickCard") return -exhaustingCost(situation, choice.card);
  return choice.do === "discard" ? -cardWorth(situation, choice.card) : 0;
}

/** The ways to finish a chain. First is the one with the payer who is least needed, and the best target. */
export function chainsFrom(position: Position, chain: Chain): Chain[] {
  const { game, seat, question } = position;
  const menu = nextMenu(game, seat, question, chain);
  if (!menu) return [chain];
  const picks = menu.choices.filter((choice) => choice.do !== "back");
  const rate = (choice: Choice): number =>
    picks.length > 1 ? preference(position, chain[0], menu.question, choice) : 0;
  const ranked = picks.map((choice) => ({ choice, rank: rate(choice) })).sort((a, b) => b.rank - a.rank);
  // Only the least useful card is ever spent as a cost.
  const kept = menu.question.kind === "cost" ? ranked.slice(0, 1) : ranked;
  return kept.flatMap(({ choice }) => chainsFrom(position, [...chain, choice]));
}

/** The advantages that leave the hand. */
export function spentBy([play, cost]: Chain): CardId[] {
  if (play.do === "play") return [play.card];
  return cost?.do === "discard" ? [cost.card] : [];
}

function exhaustedBy({ game: { set } }: Position, [play, cost]: Chain): CardId | null {
  if (play.do === "use") return abilityOf(set.card(play.card), play.ability).cost === "exhaust" ? play.card : null;
  return set.advantage(play.card).type !== "plot" && cost?.do === "pickCard" ? cost.card : null;
}

export function playing(position: Position, chain: Chain): Decision {
  const exhausted = exhaustedBy(position, chain);
  return { picks: chain, cards: spentBy(chain), played: chain[0].card, ...(exhausted && { exhausted }) };
}
