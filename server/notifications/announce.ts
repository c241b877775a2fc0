import type { Db } from "../../db";
import type { Game } from "../games/game";
import { queueWebhook } from "../webhooks/queue";
import type { News } from "./news";

/** Stores news in the transaction that caused it, and publishes it. Only the game's id and seats are read. */
export async function announce(tx: Db, game: Game, news: readonly News[], now: Date): Promise<void> {
  await queueWebhook(tx, game, news, now);
}
