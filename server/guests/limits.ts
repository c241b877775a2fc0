const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Guests too. A whole party can share an address, at one table or behind a tunnel. */
export const SIGN_UPS_FROM_ADDRESS = { most: 40, perMs: 60 * MINUTE };
export const SIGN_IN_LINK_MS = 10 * MINUTE;
/** For how long a guest's join can be repeated with its key. */
export const RETRY_MS = DAY;
export const RETRY_KEY = { min: 32, max: 128 };
/** On an invite-only site. Otherwise a seat could be taken and left again by one new account after another. */
export const ACCOUNTS_FROM_INVITE = { most: 10, perMs: 365 * DAY };
