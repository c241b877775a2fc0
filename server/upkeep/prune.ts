import { and, eq, isNull, lt, notExists } from "drizzle-orm";
import type { Db } from "../../db";
import { accountLinks, games, invitations, notifications, presences } from "../../db/schema";
import { DAY } from "../clocks/limits";
import { NEWS_KEPT_MS } from "../notifications/limits";

/** Deletes rows that have stopped counting, and that nothing else would delete if their player never came back. */
export async function prune(db: Db, now: Date): Promise<void> {
  const ago = (ms: number): Date => new Date(now.getTime() - ms);
  await db
    .delete(notifications)
    .where(and(isNull(notifications.waitId), lt(notifications.createdAt, ago(NEWS_KEPT_MS))));
  await db.delete(presences).where(lt(presences.at, ago(DAY)));
  await db.delete(accountLinks).where(lt(accountLinks.expiresAt, now));
  const lobby = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.inviteCode, invitations.inviteCode), eq(games.status, "OPEN")));
  await db.delete(invitations).where(notExists(lobby));
}
