import type { Wording } from "../text/wording";

export const SPECTATOR_REFUSALS = {} satisfies Record<string, Wording>;
