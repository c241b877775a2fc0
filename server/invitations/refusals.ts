import type { Wording } from "../text/wording";

export const INVITATION_REFUSALS = {} satisfies Record<string, Wording>;
