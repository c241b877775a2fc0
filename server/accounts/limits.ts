import { HOUR, MINUTE } from "../clocks/limits";

/** Each change writes to every game that the player has ever had. */
export const NAME_CHANGES = { most: 10, perMs: HOUR };

export const SIGN_IN_WINDOW_MS = 10 * MINUTE;
/** Right or wrong, and to any account: each costs a hash. */
export const SIGN_INS_FROM_ADDRESS = { most: 100, perMs: SIGN_IN_WINDOW_MS };
/** Wrong passwords for one account. */
export const WRONG_FROM_ADDRESS = { most: 10, perMs: SIGN_IN_WINDOW_MS };
export const WRONG_FROM_ANYWHERE = { most: 30, perMs: SIGN_IN_WINDOW_MS };

/** Tries at the current password, by somebody who is signed in. */
export const PASSWORD_TRIES = { most: 10, perMs: HOUR };

export const API_TOKENS_MAX = 10;
/** A token's last use is written no more often than this. */
export const LAST_USE_STEP_MS = 5 * MINUTE;

export const RESET_WITHIN_MS = HOUR;
export const RESETS_TO_ADDRESS = { most: 5, perMs: HOUR };
/** A mail about an account is tried for this long. After that, whoever asked has stopped waiting. */
export const MAIL_TRIED_FOR_MS = HOUR;
