import { HOUR } from "../clocks/limits";

export const DOWNLOADS = { most: 5, perMs: HOUR };
/** How many rows of a list are in memory at once. */
export const ROWS_AT_ONCE = 500;
