import { HOUR, MINUTE, SECOND } from "../clocks/limits";

/**
 * A wait is posted only once it has lasted this long, so a player who answers at once causes no message. Whether they
 * are at the table plays no part: the whole channel would learn it.
 */
export const GRACE_MS = { slow: MINUTE, live: 2 * MINUTE };
/** The least time between two messages. What falls due meanwhile goes out as one. */
export const SPACING_MS = 30 * SECOND;
/** A post that is put off is looked at this often: sleep hours change, and downtime moves due work on. */
export const RECHECK_MS = 15 * MINUTE;
/** News that is not about a wait is dropped at this age. */
export const NEWS_LIFE_MS = 12 * HOUR;
export const BACK_OFF_MS = { first: MINUTE, longest: HOUR };
/** About a day of tries. */
export const FAILURES_TO_STOP = 30;
export const TESTS = { most: 5, perMs: MINUTE };
