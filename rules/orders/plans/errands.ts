import type { Situation } from "../../bots/situation";
import { abilityOf } from "../../cards/contents";
import { Game } from "../../engine/game";
import { actionOf, targetChoices } from "../../engine/plays";
import type { Choice, Option } from "../../engine/prompt";
import { sampleWorld } from "../../engine/sample-world";
import type { Order } from "../plan";
import type { PlayOrder } from "./choices";
import { isAimedAt } from "./details";
import { steady } from "./judgement";

/** The engine takes a lone target unasked, so the named one must be known to be open before the card is picked. */
function canAim({ set, view, me }: Situation, order: PlayOrder): boolean {
  const { card, ability } = order;
  const { target } = ability === undefined ? actionOf(set.advantage(card)) : abilityOf(set.card(card), ability);
  if (!target) return true;
  // Targets rest on public facts, so any world that fits the view gives the same ones.
  const game = new Game(set, sampleWorld(set, view, steady));
  return targetChoices(game, me.seat, target).some((choice) => isAimedAt(order, choice));
}

export function begins(order: PlayOrder, choice: Choice): boolean {
  if (choice.do === "use") return choice.card === order.card && choice.ability === order.ability;
  return choice.do === "play" && choice.card === order.card && order.ability === undefined;
}

/** The option of the open prompt that begins a `play` or `discard` order, if it can be carried out. */
export function errandOption(s: Situation, order: Extract<Order, { do: "play" | "discard" }>): Option | undefined {
  const options = s.view.prompt?.options ?? [];
  if (order.do === "discard")
    return options.find(({ choice }) => choice.do === "discard" && choice.card === order.card);
  const option = options.find(({ choice }) => begins(order, choice));
  return option && canAim(s, order) ? option : undefined;
}
