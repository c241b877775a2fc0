import type { Plan, Step, StepOffer } from "../../rules/orders";
import { keyOf } from "../../rules/orders/plans/choices";
import { isTurn } from "../../rules/orders/plans/timing";

/** What one tap files at the table (`filledIn` and `stepsOf` in app/_orders/draft.ts). Null when it offers nothing. */
export function extended(offers: readonly StepOffer[], plan: Plan | null): Step[] | null {
  const filedFor = ({ kind, round }: StepOffer): Plan["steps"] =>
    plan?.steps.filter((step) => step.kind === kind && (kind === "reveal" || step.round === round)) ?? [];
  const last = offers.findLastIndex((offer) => offer.kind !== "reveal" && filedFor(offer).length > 0);
  if (plan && !offers.slice(last + 1).some(isTurn)) return null;
  return offers.flatMap((offer, at) => {
    const { kind, round, suggested, choices } = offer;
    const pending = filedFor(offer).find(({ status }) => status === "pending");
    const kept = pending?.orders.filter((order) => choices.map(keyOf).includes(keyOf(order)));
    const orders = kept ?? (at > last ? suggested : null);
    return orders ? { kind, round, orders } : [];
  });
}
