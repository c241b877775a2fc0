import type { CardId } from "../cards/schema/terms";
import type { Lapse, Order, StepKind } from "./plan";

export type PlanNote =
  /**
   * With no order, the step passed. `odds`, from 0 to 1, are those that an order with a `percent` went by, and `paid`
   * is the advantage that it gave up.
   */
  | {
      readonly type: "planFollowed";
      readonly step: StepKind;
      readonly order: Order | null;
      readonly odds?: number;
      readonly paid?: CardId;
    }
  /** An order that gave way: a play that could not be made, or a choice whose odds or dangers ruled it out. */
  | { readonly type: "planSkipped"; readonly step: StepKind; readonly order: Order; readonly odds?: number }
  | { readonly type: "planLapsed"; readonly step: StepKind; readonly lapse: Lapse };
