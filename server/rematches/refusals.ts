import type { Wording } from "../text/wording";

export const REMATCH_REFUSALS = {} satisfies Record<string, Wording>;
