import type { View } from "../../engine/view";
import type { FiledStep, Lapse, Plan, StepKind } from "../plan";
import { isTurn, kindAsked } from "./timing";

/** Whether a turn's step is still pending. */
export function hasPlan(plan: Plan | null): boolean {
  return plan?.steps.some((step) => step.status === "pending" && isTurn(step)) ?? false;
}

/** The step of this kind that holds now. `reveal` holds from when it is filed to the end of its round. */
export function stepNow(plan: Plan, view: View, kind: StepKind | null): FiledStep | undefined {
  const { round } = view.table.open;
  return plan.steps.find(
    (step) => step.kind === kind && (kind === "reveal" ? step.round >= round : step.round === round),
  );
}

/** Why the open prompt is asked though it was planned. */
export function lapseAt(plan: Plan | null, view: View): Lapse | null {
  return (plan && stepNow(plan, view, kindAsked(view))?.lapse) ?? null;
}

export function withStep(plan: Plan, step: FiledStep, change: Partial<FiledStep>): Plan {
  return { ...plan, steps: plan.steps.map((each) => (each === step ? { ...step, ...change } : each)) };
}
