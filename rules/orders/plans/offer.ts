import type { CardSet } from "../../cards/card-set";
import type { View } from "../../engine/view";
import type { Orders } from "../orders";
import type { Order, StepOffer } from "../plan";
import { stanceOn } from "../responses/stances";
import { choicesFor, keyOf, ownSituation } from "./choices";
import { comingSlots, offeredSlots } from "./cycle";
import { Adviser } from "./suggest";
import { isSameSlot } from "./timing";

/** The seat's coming decisions that are filled in unasked, in order. */
export function offerPlan(set: CardSet, view: View, orders: Orders): StepOffer[] {
  return fillIn(set, view, orders, offeredSlots);
}

/** The rest of one full cycle: steps that a player may add, and that are asked if they do not. */
export function offerLater(set: CardSet, view: View, orders: Orders): StepOffer[] {
  const usual = typeof view.viewer === "number" ? offeredSlots(set, view, view.viewer) : [];
  return fillIn(set, view, orders, comingSlots).filter((step) => !usual.some((slot) => isSameSlot(slot, step)));
}

function fillIn(set: CardSet, view: View, orders: Orders, slotsOf: typeof comingSlots): StepOffer[] {
  const seat = view.viewer;
  const slots = typeof seat === "number" ? slotsOf(set, view, seat) : [];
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
