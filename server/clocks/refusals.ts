import type { Wording } from "../text/wording";

export const CLOCK_REFUSALS = {} satisfies Record<string, Wording>;
