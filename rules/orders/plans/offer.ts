import type { CardSet } from "../../cards/card-set";
import type { View } from "../../engine/view";
import type { Orders } from "../orders";
import type { Order, StepOffer } from "../plan";
import { stanceOn } from "../responses/stances";
import { choicesFor, keyOf, ownSituation } from "./choices";
import { offeredSlots } from "./cycle";
import { Adviser } from "./suggest";

/** The seat's coming decisions, up to one full cycle, in order. */
export function offerPlan(set: CardSet, view: View, orders: Orders): StepOffer[] {
  const seat = view.viewer;
  const slots = typeof seat === "number" ? offeredSlots(set, view, seat) : [];
  if (typeof seat !== "number" || slots.length === 0) return [];
  const s = ownSituation(set, view, seat);
  const adviser = new Adviser(s);
  const isShunned = (order: Order): boolean =>
    order.do === "play" &&
    set.interruptions.some(({ id }) => id === order.card) &&
    stanceOn(orders, order.card) === "never";
  return slots.map((slot) => {
    const choices = choicesFor(s, slot);
    const suggested = adviser.suggest({ ...slot, choices: choices.filter((order) => !isShunned(order)) });
    // A suggested order that is taken out and put back has its figures still.
    const usual = new Map(suggested.map((order) => [keyOf(order), order]));
    return { ...slot, suggested, choices: choices.map((order) => usual.get(keyOf(order)) ?? order) };
  });
}
