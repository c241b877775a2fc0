import type { Wording } from "../text/wording";

export const HISTORY_REFUSALS = {} satisfies Record<string, Wording>;
