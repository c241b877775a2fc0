import { REFUSALS, type RefusalReason } from "./text/refusals";

/** A request that is turned down. It names its reason, and is put into words for its reader at the API's edge. */
export class Refusal extends Error {
  constructor(
    readonly reason: RefusalReason,
    /** The input field at fault, when there is just one. */
    readonly field?: string,
  ) {
    super(REFUSALS[reason].en);
  }
}

/** A refusal that waiting mends. */
export class TooSoon extends Refusal {
  /** In seconds. */
  readonly retryAfter: number;

  constructor(reason: RefusalReason, waitMs: number) {
    super(reason);
    this.retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  }
}
