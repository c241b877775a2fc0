import type { Wording } from "../text/wording";

export const NOTIFICATION_REFUSALS = {} satisfies Record<string, Wording>;
