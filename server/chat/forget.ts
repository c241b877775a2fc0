import { eq, inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { chatMessages, chatReads, seats } from "../../db/schema";
import { refreshChats } from "./topic";

/** For an account that is being deleted. What it wrote also goes from the chats that are open on a screen. */
export async function forgetChat(tx: Db, userId: string): Promise<void> {
  const isOwn = eq(chatMessages.authorId, userId);
  const readers = await tx
    .selectDistinct({ id: seats.ownerId })
    .from(seats)
    .where(inArray(seats.gameId, tx.select({ id: chatMessages.gameId }).from(chatMessages).where(isOwn)));
  await tx.delete(chatMessages).where(isOwn);
  await tx.delete(chatReads).where(eq(chatReads.userId, userId));
  await refreshChats(
    tx,
    readers.map(({ id }) => id),
  );
}
