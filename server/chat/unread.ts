import { and, count, desc, eq, gt, max, ne, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { chatMessages, chatReads, chats, seats } from "../../db/schema";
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
  const isUnread = and(
    eq(chatMessages.gameId, seats.gameId),
    gt(chatMessages.number, sql`coalesce(${chatReads.upTo}, 0)`),
    ne(chatMessages.authorId, userId),
  );
  return db
    .select({ gameId: seats.gameId, count: count() })
    .from(seats)
    .leftJoin(chatReads, and(eq(chatReads.userId, userId), eq(chatReads.gameId, seats.gameId)))
    .innerJoin(chatMessages, isUnread)
    .where(and(eq(seats.ownerId, userId), only ? eq(seats.gameId, only) : undefined))
    .groupBy(seats.gameId)
    .orderBy(desc(max(chatMessages.createdAt)), seats.gameId);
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
