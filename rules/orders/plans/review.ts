import type { CardSet } from "../../cards/card-set";
import type { Seat } from "../../engine/state";
import type { View } from "../../engine/view";
import type { Note } from "../orders";
import type { Plan } from "../plan";
import { ownSituation } from "./choices";
import { lapsed } from "./follow";
import { earlyLapse } from "./premise";
import { hasPassed } from "./timing";

/** Closes the steps whose time has passed, and lapses those that already cannot hold. A spent plan goes with its round. */
export function reviewPlan(set: CardSet, view: View, seat: Seat, filed: Plan): { plan: Plan | null; notes: Note[] } {
  const s = ownSituation(set, view, seat);
  const notes: Note[] = [];
  let plan = filed;
  for (const step of filed.steps.filter(({ status }) => status !== "done")) {
    if (hasPassed(view, seat, step)) {
      const { lapse: _, ...closed } = step;
      plan = { ...plan, steps: plan.steps.map((each) => (each === step ? { ...closed, status: "done" } : each)) };
      continue;
    }
    const lapse = step.status === "pending" && earlyLapse(s, step);
    if (!lapse) continue;
    const after = lapsed(plan, step, lapse);
    plan = after.plan;
    notes.push(...after.notes);
  }
  const isSpent = s.open.phase === "over" || plan.steps.every(({ round }) => round < s.open.round);
  return { plan: isSpent ? null : plan, notes };
}
