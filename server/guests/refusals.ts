import type { Wording } from "../text/wording";

export const GUEST_REFUSALS = {} satisfies Record<string, Wording>;
