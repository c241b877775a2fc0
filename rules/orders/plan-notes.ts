import type { Lapse, Order, StepKind } from "./plan";

export type PlanNote =
  /** With no order, the step passed. `odds` are those that an order with a `percent` went by. */
  | { readonly type: "planFollowed"; readonly step: StepKind; readonly order: Order | null; readonly odds?: number }
  | { readonly type: "planLapsed"; readonly step: StepKind; readonly lapse: Lapse };
