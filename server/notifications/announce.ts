import { and, eq, inArray, isNull, or, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { type NotificationKind, notifications, rematchOffers, waits } from "../../db/schema";
import type { Game } from "../games/game";
import { writeLocked } from "../games/writes";
import { publish, topics } from "../hub";
import { queueWebhook } from "../webhooks/queue";
import { type Addressed, address } from "./audience";
import { ASKING, OPENING } from "./kinds";
import type { News } from "./news";
import { queueDeliveries } from "./outbox";

const LOBBY: NotificationKind[] = ["TABLE_FULL", "INVITED", "REMATCH_ANSWERED"];
const PROPOSALS: NotificationKind[] = ["PAUSE_PROPOSED", "CANCEL_PROPOSED"];

/** Everybody's news of a game that a later piece of its news puts an end to. */
const ENDS: Partial<Record<NotificationKind, NotificationKind[]>> = {
  TABLE_FULL: LOBBY,
  GAME_STARTED: LOBBY,
  PAUSE_PROPOSED: ["PAUSE_PROPOSED"],
  CANCEL_PROPOSED: ["CANCEL_PROPOSED"],
  GAME_OVER: [...LOBBY, ...PROPOSALS, ...OPENING, "MOMENT_MISSED", "BOT_TOOK_OVER"],
};

/** Stores news in the transaction that caused it, and publishes it. The game's seats must be up to date. */
export async function announce(tx: Db, game: Game, news: readonly News[], now: Date): Promise<void> {
  await queueWebhook(tx, game, news, now);
  const rows = news.flatMap((each) => address(game, each));
  const cleared = await clearEarlier(tx, game.id, news, rows);
  if (rows.length > 0) {
    const made = rows.map((row) => ({ ...row, gameId: game.id, createdAt: now }));
    const stored = await tx.insert(notifications).values(made).returning();
    await foldIntoWaits(tx, game, rows);
    await writeLocked(tx, game.id, [queueDeliveries(stored, now)]);
  }
  if (game.status === "CANCELLED") await refreshInvited(tx, game);
  await publish(tx, [...new Set([...cleared, ...rows].map(({ userId }) => topics.inbox(userId)))]);
}

/** For a change that may touch invitations or offers of a rematch. No change of view reaches a holder with no seat. */
export async function refreshInvited(tx: Db, game: Game): Promise<void> {
  const invited = await tx
    .select({ userId: notifications.userId })
    .from(notifications)
    .where(and(eq(notifications.gameId, game.id), eq(notifications.kind, "INVITED")))
    .union(tx.select({ userId: rematchOffers.userId }).from(rematchOffers).where(eq(rematchOffers.gameId, game.id)));
  await publish(
    tx,
    invited.map(({ userId }) => topics.inbox(userId)),
  );
}

/** A player has one row of a kind for a game, which is what keeps an inbox small. */
async function clearEarlier(
  tx: Db,
  gameId: string,
  news: readonly News[],
  rows: Addressed[],
): Promise<{ userId: string }[]> {
  const ended = news.flatMap(({ kind }) => ENDS[kind] ?? []);
  const earlier: (SQL | undefined)[] = rows
    .filter(({ kind }) => !ASKING.includes(kind))
    .map(({ userId, kind }) => and(eq(notifications.userId, userId), eq(notifications.kind, kind)));
  if (ended.length > 0) earlier.push(inArray(notifications.kind, ended));
  if (earlier.length === 0) return [];
  return tx
    .delete(notifications)
    .where(and(eq(notifications.gameId, gameId), or(...earlier)))
    .returning({ userId: notifications.userId });
}

/** "The game has started" and "it is your turn" are one piece of news, whichever was announced first. */
async function foldIntoWaits(tx: Db, game: Game, rows: Addressed[]): Promise<void> {
  for (const { userId, kind } of rows) {
    const seat = game.seats.find(({ ownerId }) => ownerId === userId);
    if (!seat || ![...ASKING, ...OPENING].includes(kind)) continue;
    const isUnread = and(eq(notifications.userId, userId), eq(notifications.gameId, game.id));
    const isOwnWait = and(eq(waits.gameId, game.id), eq(waits.seat, seat.index));
    await tx
      .update(notifications)
      .set({ waitId: waits.id })
      .from(waits)
      .where(and(isUnread, isOwnWait, inArray(notifications.kind, OPENING), isNull(notifications.waitId)));
  }
}
