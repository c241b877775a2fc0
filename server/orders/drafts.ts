import type { CardSet, View } from "../../rules";
import { filePlan, type Plan, type Step } from "../../rules/orders";
import { Refusal } from "../refusal";

export interface Draft {
  steps: Step[];
  offerId: string | null;
}

const OFFER_ID = /^\d{1,9}\.(hidden|revealed)$/;

function finalIn({ table }: View): string {
  return table.open.finalMission === null ? "hidden" : "revealed";
}

/**
 * The version tells a second filing of the same steps from a repeated request. Whether the final mission was known is
 * the one premise that the steps do not name, and so the one that checking them would not show to have changed.
 */
export function offerIdOf(view: View, version: number): string {
  return `${version}.${finalIn(view)}`;
}

/** Premises are taken from the table as it is now, which is honest only if the player saw it so. */
export function planFrom(set: CardSet, view: View, { steps, offerId }: Draft): Plan {
  if (offerId !== null) {
    const [, final] = OFFER_ID.exec(offerId) ?? [];
    if (!final) throw new Refusal("badId", "offerId");
    if (final !== finalIn(view)) throw new Refusal("planOutdated", "offerId");
  }
  const plan = filePlan(set, view, steps);
  if ("refusal" in plan) throw new Refusal(plan.refusal, "steps");
  return plan;
}
