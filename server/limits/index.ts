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
