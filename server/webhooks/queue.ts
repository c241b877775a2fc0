import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { dueWork, type TableNews, webhookPosts } from "../../db/schema";
import type { Game } from "../games/game";
import { publish, topics } from "../hub";
import type { News } from "../notifications/news";
import { findWebhook } from "./view";

/** Queues the public part of the news for the table's webhook, if it has one. The game's row must be locked. */
export function queueWebhook(tx: Db, game: Game, news: readonly News[], now: Date): Promise<void> {
  return queue(tx, game, news.flatMap(publicPart), now);
}

/** For a webhook that starts in the middle of a game. */
export function queueOpenWaits(tx: Db, game: Game, now: Date): Promise<void> {
  const open = game.waits.filter(({ isPrivate }) => !isPrivate);
  return queue(
    tx,
    game,
    open.map(({ id }) => ({ kind: "WAIT", waitId: id })),
    now,
  );
}

function publicPart(news: News): TableNews[] {
  switch (news.kind) {
    case "YOUR_TURN":
    case "TRADE_OFFERED":
      return news.isPrivate ? [] : [{ kind: "WAIT", waitId: news.waitId }];
    case "NUDGED":
      return [{ kind: news.kind, waitId: news.waitId }];
    case "BOT_TOOK_OVER":
      return [{ kind: news.kind, seat: news.seat }];
    case "TABLE_FULL":
    case "GAME_STARTED":
    case "PAUSE_PROPOSED":
    case "CANCEL_PROPOSED":
    case "GAME_RESUMED":
    case "GAME_OVER":
      return [{ kind: news.kind }];
    default:
      return [];
  }
}

async function queue(tx: Db, game: Game, items: TableNews[], now: Date): Promise<void> {
  const webhook = items.length > 0 ? await findWebhook(tx, game.id) : undefined;
  if (!webhook || webhook.stoppedAt) return;
  // A wait that was private for a while keeps its id, and an earlier post about it would give that away.
  const begun = items.flatMap((news) => (news.kind === "WAIT" ? news.waitId : []));
  const isEarlier = inArray(sql`${webhookPosts.news} ->> 'waitId'`, begun);
  await tx.delete(webhookPosts).where(and(eq(webhookPosts.webhookId, webhook.id), isEarlier));
  const posts = await tx
    .insert(webhookPosts)
    .values(items.map((news) => ({ webhookId: webhook.id, news, createdAt: now })))
    .returning({ id: webhookPosts.id });
  await tx
    .insert(dueWork)
    .values(posts.map(({ id }) => ({ kind: "webhook" as const, subject: id, dueAt: now, createdAt: now })));
  await publish(tx, [topics.work]);
}
