import type { Situation } from "../../bots/situation";
import type { CardId } from "../../cards/schema/terms";
import type { Choice, Prompt } from "../../engine/prompt";
import { isErrand, type Order, type Plan } from "../plan";
import { bestOption, leastUseful } from "./judgement";

// What an order is asked once it is under way: who pays, at what, and with which card.

/** The cards in hand that pending steps have yet to play. */
export function keptCards({ steps }: Plan): CardId[] {
  return steps
    .filter(({ status }) => status === "pending")
    .flatMap(({ orders, progress }) => orders.filter(isErrand).slice(progress))
    .flatMap((order) => (order.do === "play" && order.ability === undefined ? order.card : []));
}

export function isAimedAt(order: Order, target: Choice): boolean {
  if (order.do !== "play") return false;
  if (target.do === "pickArea") return target.area === order.area;
  return target.do === "pickSeat"
    ? target.seat === order.seat
    : target.do === "pickCard" && target.card === order.character;
}

function discarding({ options, min }: Prompt, cards: readonly CardId[]): string[] {
  const ids: string[] = [];
  for (const card of cards.slice(0, min)) {
    const option = options.find(
      ({ id, choice }) => choice.do === "discard" && choice.card === card && !ids.includes(id),
    );
    if (option) ids.push(option.id);
  }
  return ids;
}

/** Null for a question that is no detail of an order. */
export function detailFor(s: Situation, prompt: Prompt, order: Order | null, kept: readonly CardId[]): string[] | null {
  const best = (fits: (choice: Choice) => boolean): string[] | null => {
    const option = bestOption(s, fits);
    return option && [option.id];
  };
  switch (prompt.question.kind) {
    case "cost":
    case "discard":
      return discarding(prompt, leastUseful(s, kept));
    case "target":
      return best((choice) => order !== null && isAimedAt(order, choice));
    case "payer": {
      // Whoever is not needed for another card of the plan.
      const types = kept.map((card) => s.set.advantage(card).type);
      const isFree = (card: CardId): boolean => !s.set.character(card).skills.some((skill) => types.includes(skill));
      return (
        best((choice) => choice.do === "pickCard" && isFree(choice.card)) ?? best((choice) => choice.do === "pickCard")
      );
    }
    case "branch":
    case "reclaim":
      return best((choice) => choice.do !== "reveal");
    default:
      return null;
  }
}
