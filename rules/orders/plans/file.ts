import type { Situation } from "../../bots/situation";
import type { CardSet } from "../../cards/card-set";
import type { View } from "../../engine/view";
import type { FiledStep, Order, Plan, PlanRefusal, Step } from "../plan";
import { choicesFor, keyOf, ownSituation } from "./choices";
import { comingSlots } from "./cycle";
import { premiseOf } from "./premise";
import { byTime, isSameSlot } from "./timing";

/** The odds on a move are those of its mission. */
function hasItsMission(order: Order): boolean {
  return order.do !== "move" || order.percent === undefined || order.card !== undefined;
}

function isOffered(s: Situation, step: Step): boolean {
  const keys = choicesFor(s, step).map(keyOf);
  const isPaidFor = (order: Order): boolean => order.do !== "saveArea" || !order.card || s.me.hand.includes(order.card);
  return step.orders.every((order) => keys.includes(keyOf(order)) && isPaidFor(order) && hasItsMission(order));
}

/**
 * Checks steps against the offer, and takes their premises. The game may have moved on since the offer was read, so a
 * step of this round or the last that is no longer to come is left out, and the rest are kept.
 */
export function filePlan(set: CardSet, view: View, steps: readonly Step[]): Plan | { refusal: PlanRefusal } {
  const seat = view.viewer;
  if (typeof seat !== "number") return { refusal: "stepNotOpen" };
  const { round } = view.table.open;
  const slots = comingSlots(set, view, seat);
  const reveal = slots.find(({ kind }) => kind === "reveal");
  const isRecent = (step: Step): boolean => step.round >= Math.max(1, round - 1) && step.round <= round;
  // The wish to reveal lasts as long as the cycle, whose end may have moved too.
  const dated = steps.map((step) =>
    reveal && step.kind === "reveal" && isRecent(step) ? { ...step, ...reveal } : step,
  );
  if (dated.some((step, at) => dated.slice(0, at).some((other) => isSameSlot(step, other)))) {
    return { refusal: "repeatedStep" };
  }

  const open = dated.filter((step) => slots.some((slot) => isSameSlot(slot, step)));
  const isStale = (step: Step): boolean => isRecent(step) || (step.round === round + 1 && isLesser(step));
  if (dated.some((step) => !open.includes(step) && !isStale(step)) || (open.length === 0 && steps.length > 0)) {
    return { refusal: "stepNotOpen" };
  }
  const s = ownSituation(set, view, seat);
  if (!open.every((step) => isOffered(s, step))) return { refusal: "orderNotOffered" };
  const filed = open.map(
    ({ kind, round, orders }): FiledStep => ({
      kind,
      round,
      orders,
      status: "pending",
      premise: premiseOf(s, { kind, round, orders }),
      progress: 0,
    }),
  );
  return { steps: filed.sort(byTime) };
}

/** These stop being offered when the table turns out not to be full, or somebody reveals the final mission. */
function isLesser({ kind }: Step): boolean {
  return kind === "areas" || kind === "reveal";
}
