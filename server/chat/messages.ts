import { and, asc, desc, eq, exists, gt, lt, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { chatMessages, seats, users } from "../../db/schema";
import { isUuid } from "../ids";
import { type Page, type PageArguments, pageSize, readCursor, toPage } from "../paging";
import { Refusal } from "../refusal";
import { CHAT_PAGE } from "./limits";

export interface MessageView {
  number: number;
  text: string;
  authorName: string;
  seat: number | null;
  isYours: boolean;
  createdAt: Date;
}

/** One game's chat, for one of its players. */
export interface Reading {
  db: Db;
  userId: string;
  gameId: string;
}

function ownSeat({ userId, gameId }: Reading): SQL | undefined {
  return and(eq(seats.gameId, gameId), eq(seats.ownerId, userId));
}

/** To anyone with no seat, a chat is the same as one that does not exist. */
export async function checkSeated(reading: Reading): Promise<void> {
  if (!isUuid(reading.gameId) || (await reading.db.$count(seats, ownSeat(reading))) === 0) {
    throw new Refusal("noSuchGame");
  }
}

export async function findMessages(
  reading: Reading,
  which: SQL | undefined,
  limit: number,
  order = asc,
): Promise<MessageView[]> {
  const { db, userId, gameId } = reading;
  const { number, text, authorId, createdAt } = chatMessages;
  // In the statement itself, so that a player who has just been removed gets nothing written since.
  const isSeated = exists(db.select().from(seats).where(ownSeat(reading)));
  const rows = await db
    .select({ number, text, authorId, createdAt, name: users.name, seat: seats.index })
    .from(chatMessages)
    .innerJoin(users, eq(users.id, authorId))
    .leftJoin(seats, and(eq(seats.gameId, chatMessages.gameId), eq(seats.ownerId, authorId)))
    .where(and(eq(chatMessages.gameId, gameId), isSeated, which))
    .orderBy(order(number))
    .limit(limit);
  return rows.map(({ authorId, name, ...row }) => ({ ...row, authorName: name ?? "", isYours: authorId === userId }));
}

/** With neither `first` nor `after`, the page is the latest. */
export async function readMessages(reading: Reading, page: PageArguments): Promise<Page<MessageView>> {
  if (typeof page.first === "number" && typeof page.last === "number") throw new Refusal("bothDirections");
  const [after, before] = (["after", "before"] as const).map((end) => readCursor(page, end, /^chat:(\d{1,9})$/)?.[0]);
  const isForward = typeof page.first === "number" || (after !== undefined && typeof page.last !== "number");
  const size = pageSize(page, isForward ? "first" : "last", CHAT_PAGE);
  const between = and(
    after ? gt(chatMessages.number, Number(after)) : undefined,
    before ? lt(chatMessages.number, Number(before)) : undefined,
  );
  const found = await findMessages(reading, between, size + 1, isForward ? asc : desc);
  const nodes = found.slice(0, size).sort((a, b) => a.number - b.number);
  const hasMore = found.length > size;
  return toPage(nodes, ({ number }) => `chat:${number}`, {
    hasNextPage: (isForward && hasMore) || before !== undefined,
    hasPreviousPage: (!isForward && hasMore) || after !== undefined,
  });
}
