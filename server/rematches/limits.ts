import { DAY } from "../clocks/limits";

/** From one player, after one game. Each can send mail, and cancelling one allows the next. */
export const OFFERS_AFTER_GAME = { most: 5, perMs: DAY };
