import type { Wording } from "../text/wording";

export const EXPORT_REFUSALS = {} satisfies Record<string, Wording>;
