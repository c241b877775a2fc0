import type { Wording } from "../text/wording";

export const WEBHOOK_REFUSALS = {} satisfies Record<string, Wording>;
