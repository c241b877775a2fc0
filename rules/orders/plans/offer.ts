import type { CardSet } from "../../cards/card-set";
import type { View } from "../../engine/view";
import type { Orders } from "../orders";
import type { StepOffer } from "../plan";
import { choicesFor, ownSituation } from "./choices";
import { comingSlots } from "./cycle";

/** The seat's coming decisions, up to one full cycle, in order. */
export function offerPlan(set: CardSet, view: View, _orders: Orders): StepOffer[] {
  const seat = view.viewer;
  if (typeof seat !== "number") return [];
  const s = ownSituation(set, view, seat);
  return comingSlots(set, view, seat).map((slot) => {
    const choices = choicesFor(s, slot);
    const ranked = slot.kind === "movement" || slot.kind === "reward" || slot.kind === "pickUp";
    return { ...slot, choices, suggested: ranked ? choices.filter((order) => order.do !== "play").slice(-12) : [] };
  });
}
