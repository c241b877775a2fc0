import { and, eq, exists, isNotNull } from "drizzle-orm";
import type { Db } from "../../db";
import {
  channelSettings,
  destinations,
  games,
  invitations,
  messageSettings,
  notifications,
  presences,
  webhookMentions,
  webhooks,
} from "../../db/schema";

/** Erases a deleted account's inbox, addresses, devices and settings. What was queued for it then goes nowhere. */
export async function forgetUser(tx: Db, userId: string): Promise<void> {
  for (const table of [notifications, destinations, channelSettings, messageSettings, presences, invitations]) {
    await tx.delete(table).where(eq(table.userId, userId));
  }
}

/** A webhook that they set stays while its game goes on, since the other players rely on it. */
export async function forgetWebhooks(tx: Db, userId: string): Promise<void> {
  const isOver = tx
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.id, webhooks.gameId), isNotNull(games.endedAt)));
  await tx.delete(webhooks).where(and(eq(webhooks.setBy, userId), exists(isOver)));
  await tx.delete(webhookMentions).where(eq(webhookMentions.userId, userId));
}
