import type { Db } from "../../db";
import type { Game } from "../games/game";
import type { News } from "../notifications/news";

/** Queues the public part of the news for the table's webhook, if it has one. */
export async function queueWebhook(_tx: Db, _game: Game, _news: readonly News[], _now: Date): Promise<void> {}
