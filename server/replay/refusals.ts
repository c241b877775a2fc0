import type { Wording } from "../text/wording";

export const REPLAY_REFUSALS = {} satisfies Record<string, Wording>;
