import { sql } from "drizzle-orm";
import { index, integer, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { instant } from "./columns";
import { gameReference } from "./games";

/** A game has no row until somebody writes. */
export const chats = pgTable("chats", {
  gameId: gameReference().primaryKey(),
  /** Erased messages count, so that no number is used twice. */
  lastNumber: integer().notNull(),
});

export const chatMessages = pgTable(
  "chat_messages",
  {
    gameId: gameReference(),
    /** From 1, in the order of sending. */
    number: integer().notNull(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    /** Chosen by the sender, so that a second try is known for what it is. */
    key: text(),
    text: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.number] }),
    unique("chat_messages_once").on(table.authorId, table.gameId, table.key),
  ],
);

/** How far a player has read. */
export const chatReads = pgTable(
  "chat_reads",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    gameId: gameReference(),
    upTo: integer().notNull().default(0),
    /** The last message that may be news to them, so that finding what is unread never walks all their games. */
    latest: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId] }),
    index("chat_reads_behind").on(table.userId).where(sql`latest > up_to`),
  ],
);
