import { and, count, desc, eq, gt, max, ne, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { chatMessages, chatReads, chats } from "../../db/schema";
import { holdAccount } from "../accounts/users";
import { follow } from "../follow";
import type { Services } from "../services";
import { checkSeated } from "./messages";
import { chatTopic, refreshChats } from "./topic";

export interface UnreadChat {
  gameId: string;
  count: number;
}

/** The latest first. A player's own messages are never unread. */
export function unreadChats(db: Db, userId: string, only?: string): Promise<UnreadChat[]> {
  const { gameId, upTo, latest } = chatReads;
  const isUnread = and(
    eq(chatMessages.gameId, gameId),
    gt(chatMessages.number, upTo),
    ne(chatMessages.authorId, userId),
  );
  // Counted chat by chat. Given a plain join, Postgres may read every message on the site for a player with many games.
  const unread = db
    .select({ count: count().as("count"), lastAt: max(chatMessages.createdAt).as("last_at") })
    .from(chatMessages)
    .where(isUnread)
    .as("unread");
  return db
    .select({ gameId, count: unread.count })
    .from(chatReads)
    .innerJoinLateral(unread, gt(unread.count, 0))
    .where(and(eq(chatReads.userId, userId), gt(latest, upTo), only ? eq(gameId, only) : undefined))
    .orderBy(desc(unread.lastAt), gameId);
}

/** For players to whom a locked game's messages, up to `latest`, may be news. */
export async function markBehind(tx: Db, gameId: string, userIds: string[], latest: number): Promise<void> {
  if (userIds.length === 0) return;
  await tx
    .insert(chatReads)
    .values(userIds.map((userId) => ({ userId, gameId, latest })))
    .onConflictDoUpdate({ target: [chatReads.userId, chatReads.gameId], set: { latest } });
  await refreshChats(tx, userIds);
}

/** For somebody who has just sat down: what was said before is news to them. */
export async function joinChat(tx: Db, gameId: string, userId: string): Promise<void> {
  const [chat] = await tx.select().from(chats).where(eq(chats.gameId, gameId));
  if (chat) await markBehind(tx, gameId, [userId], chat.lastNumber);
}

/** For somebody who gives up their seat, so that finding what is unread need not look at seats. */
export async function leaveChat(tx: Db, gameId: string, userId: string): Promise<void> {
  await tx.delete(chatReads).where(and(eq(chatReads.userId, userId), eq(chatReads.gameId, gameId)));
  await refreshChats(tx, [userId]);
}

/** The mark never moves back, nor past the last message, which would hide those still to come. */
export function markChatRead(services: Services, userId: string, gameId: string, wanted: number): Promise<void> {
  return services.transaction(async (tx) => {
    await holdAccount(tx, userId);
    await checkSeated({ db: tx, userId, gameId });
    const [chat] = await tx.select().from(chats).where(eq(chats.gameId, gameId));
    const upTo = Math.min(wanted, chat?.lastNumber ?? 0);
    if (upTo < 1) return;
    await tx
      .insert(chatReads)
      .values({ userId, gameId, upTo })
      .onConflictDoUpdate({
        target: [chatReads.userId, chatReads.gameId],
        set: { upTo: sql`greatest(${chatReads.upTo}, ${upTo})` },
      });
    await refreshChats(tx, [userId]);
  });
}

export function followUnread(services: Services, userId: string): Promise<AsyncIterable<UnreadChat[]>> {
  let sent: string | undefined;
  return follow(services, chatTopic(userId), async () => {
    const unread = await unreadChats(services.db, userId);
    const before = sent;
    sent = JSON.stringify(unread);
    return sent === before ? [] : [unread];
  });
}
