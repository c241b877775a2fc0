import { boolean, index, json, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { Locale } from "../../rules";
import type { Habit, Stance } from "../../rules/orders/habits";
import { instant } from "./columns";

/** Deleting an account empties its row and keeps it, so that the other players' games stay whole. */
export const users = pgTable("users", {
  id: uuid().primaryKey().defaultRandom(),
  name: text(),
  /** A guest has neither an email nor a password. */
  email: text().unique(),
  passwordHash: text(),
  /** Null until the player picks one. */
  language: text().$type<Locale>(),
  /** An IANA name. Until it is known, the player has no sleep hours. */
  timeZone: text(),
  /** Minutes after local midnight. Equal times mean no sleep hours. */
  sleepFrom: smallint().notNull().default(1380),
  sleepTo: smallint().notNull().default(480),
  /** Null until the player has chosen, which is when the suggested ones stop being offered. */
  habits: json().$type<Habit[]>(),
  stance: text().$type<Stance>().notNull().default("relevant"),
  wantsHints: boolean().notNull().default(true),
  seenHints: text().array().notNull().default([]),
  createdAt: instant().notNull(),
  /** Set by the host. The account keeps its data, and cannot sign in. */
  disabledAt: instant(),
  deletedAt: instant(),
});

/** A cookie is good for as long as its row is here. */
export const signIns = pgTable(
  "sign_ins",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: instant().notNull(),
  },
  (table) => [index("sign_ins_by_user").on(table.userId)],
);

/** Lets a script play as its owner. Only a hash of the secret is kept, and revoking deletes the row. */
export const apiTokens = pgTable(
  "api_tokens",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    secretHash: text().notNull().unique(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
  },
  (table) => [index("api_tokens_by_user").on(table.userId)],
);
