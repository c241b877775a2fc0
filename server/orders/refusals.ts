import type { Wording } from "../text/wording";

export const ORDER_REFUSALS = {} satisfies Record<string, Wording>;
