import { DAY, HOUR, MINUTE, SECOND } from "../clocks/limits";

export const INBOX_MAX = 100;
/** News that is no wait goes unread after this long. */
export const NEWS_KEPT_MS = 30 * DAY;
export const DEVICES_MAX = 10;
export const VERIFY_WITHIN_MS = DAY;

/** How long a sign of life at a table counts. Its page gives one every 30 seconds. */
export const PRESENCE_MS = 90 * SECOND;
/** Long enough for a page to reload. */
export const LEAVING_MS = 10 * SECOND;
/** Being at the table puts a message off for no longer than this. */
export const PUT_OFF_MAX_MS = 10 * MINUTE;
/** Most waits of a live game are over before a mail could be read. */
export const LIVE_MAIL_AFTER_MS = MINUTE;

/** A message that is put off is looked at this often: sleep hours change, and downtime moves due work on. */
export const RECHECK_MS = 15 * MINUTE;
export const BACK_OFF_MS = { first: 15 * SECOND, longest: 15 * MINUTE };
export const BUSY_MS = SECOND;
export const SEND_TIMEOUT_MS = 45 * SECOND;
export const SEND_LEASE_MS = 2 * MINUTE;
export const MAILS_AT_ONCE = 5;
/** More than mail can take, so that a mail server that hangs leaves room for push. */
export const DELIVERIES_AT_ONCE = MAILS_AT_ONCE + 7;

export const TEST_MESSAGES = { most: 5, perMs: 10 * MINUTE };
export const LINKS_FROM_PLAYER = { most: 5, perMs: HOUR };
export const LINKS_TO_ADDRESS = { most: 10, perMs: DAY };
