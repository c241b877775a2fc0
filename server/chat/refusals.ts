import type { Wording } from "../text/wording";

export const CHAT_REFUSALS = {} satisfies Record<string, Wording>;
