import type { Wording } from "../text/wording";

export const ACCOUNT_REFUSALS = {} satisfies Record<string, Wording>;
