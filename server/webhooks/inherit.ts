import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { webhookMentions, webhooks } from "../../db/schema";
import { findWebhook } from "./view";

/**
 * For a player who sits down in a rematch. Each brings their own part along, the address if they set it and their
 * mention, so that nobody's channel hears of a game that they turned down.
 */
export async function inheritWebhook(tx: Db, fromId: string, gameId: string, userId: string, now: Date): Promise<void> {
  const old = await findWebhook(tx, fromId);
  if (!old || old.stoppedAt) return;
  const { url, locale, setBy } = old;
  const current = await findWebhook(tx, gameId);
  if (current && current.url !== url) return;
  if (!current && setBy === userId) await tx.insert(webhooks).values({ gameId, url, locale, setBy, quietUntil: now });
  const [mention] = await tx
    .select()
    .from(webhookMentions)
    .where(and(eq(webhookMentions.userId, userId), eq(webhookMentions.gameId, fromId)));
  if (!mention) return;
  await tx
    .insert(webhookMentions)
    .values({ ...mention, gameId })
    .onConflictDoNothing();
}
