// docs/limits.md states these, and those in each feature's own limits.ts.
import { HOUR, MINUTE, SECOND } from "../clocks/limits";

export const NAME_MAX = 40;
export const EMAIL_MAX = 254;
export const PASSWORD_MIN = 8;
export const PASSWORD_MAX = 256;
export const GAMES_PAGE = { usual: 20, most: 100 };
export const LOG_PAGE = { usual: 100, most: 1000 };
/** Bytes in a request's body, or in one message on a socket. */
export const REQUEST_BYTES = 100_000;
/** Costly fields of each kind in one request, however they are aliased and whatever games they are of. */
export const READS_PER_REQUEST = 10;
export const DOCUMENT = { tokens: 3000, depth: 12, aliases: 30, directives: 100, cost: 200_000 };

/** Lobbies and running games, but for those that the player has resigned. */
export const OPEN_GAMES = 100;
/** Moves, and every other mutation. */
export const MUTATIONS = { most: 600, perMs: MINUTE };
/** Those that can be sent to any mailbox: reset links, and links that verify. */
export const MAILS_FROM_ADDRESS = { most: 40, perMs: HOUR };

/** What one account, or all who are signed out at one address, may hold on a node at once. */
export const AT_ONCE = { sockets: 30, signedOutSockets: 100, openingSockets: 200, subscriptions: 300, requests: 100 };
/** What somebody who holds too many of those is told to wait. */
export const CROWDED_WAIT_MS = 30 * SECOND;
export const SOCKET_INIT_MS = 5 * SECOND;
/** What a socket's reader may leave unread, beyond the system's own buffers. */
export const UNREAD_BYTES = 4_000_000;
