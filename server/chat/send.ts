import { and, eq, sql } from "drizzle-orm";
import { chatMessages, chats } from "../../db/schema";
import { holdAccount } from "../accounts/users";
import { lockGame, people, seatOf } from "../games/game";
import { spend } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { KEY_MAX, MESSAGES_FROM_PLAYER } from "./limits";
import { findMessages, type MessageView } from "./messages";
import { checkMessage } from "./text";
import { refreshChats } from "./topic";
import { markBehind } from "./unread";

export interface NewMessage {
  gameId: string;
  text: string;
  key: string | null;
}

/** Sending a key again gives the message that it first came with. */
export function sendMessage(services: Services, userId: string, given: NewMessage): Promise<MessageView> {
  const { gameId, key } = given;
  return services.transaction(async (tx) => {
    await holdAccount(tx, userId);
    // The lock also makes messages commit in the order of their numbers, so that paging on misses none.
    const game = await lockGame(tx, gameId);
    const { index, owner } = seatOf(game, userId);
    const text = checkMessage(given.text);
    if (key !== null && (key.length > KEY_MAX || !/^[\w-]+$/.test(key))) throw new Refusal("badMessageKey", "key");
    const isSame = key && and(eq(chatMessages.authorId, userId), eq(chatMessages.key, key));
    const [earlier] = isSame ? await findMessages({ db: tx, userId, gameId }, isSame, 1) : [];
    if (earlier) return earlier;

    await spend(services, tx, [{ of: `chat ${userId}`, ...MESSAGES_FROM_PLAYER }], "tooManyMessages");
    const [chat] = await tx
      .insert(chats)
      .values({ gameId, lastNumber: 1 })
      .onConflictDoUpdate({ target: chats.gameId, set: { lastNumber: sql`${chats.lastNumber} + 1` } })
      .returning();
    const number = chat?.lastNumber ?? 1;
    const createdAt = services.now();
    await tx.insert(chatMessages).values({ gameId, number, authorId: userId, key, text, createdAt });
    const others = people(game.seats).flatMap(({ ownerId }) => (ownerId === userId ? [] : ownerId));
    await markBehind(tx, gameId, others, number);
    await refreshChats(tx, [userId]);
    return { number, text, createdAt, authorName: owner?.name ?? "", seat: index, isYours: true };
  });
}
