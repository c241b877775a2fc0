import { MINUTE } from "../clocks/limits";

/** In code points. */
export const MESSAGE_MAX = 500;
export const KEY_MAX = 64;
/** From one account, at all its tables. */
export const MESSAGES_FROM_PLAYER = { most: 20, perMs: MINUTE };
export const CHAT_PAGE = { usual: 50, most: 200 };
