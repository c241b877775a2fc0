import { sql } from "drizzle-orm";
import { boolean, index, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { instant } from "./columns";
import { gameReference, games } from "./games";

/** A game waits on a seat from its first prompt until it has none left. */
export const waits = pgTable(
  "waits",
  {
    id: uuid().primaryKey().defaultRandom(),
    gameId: gameReference(),
    seat: smallint().notNull(),
    /** Known to the seat alone, since being asked can give a card away. */
    isPrivate: boolean().notNull(),
    since: instant().notNull(),
    /** Null when no clock runs. */
    dueAt: instant(),
  },
  (table) => [unique("waits_one_per_seat").on(table.gameId, table.seat)],
);

export const NOTIFICATION_KINDS = ["YOUR_TURN"] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

export const notifications = pgTable(
  "notifications",
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text({ enum: NOTIFICATION_KINDS }).notNull(),
    gameId: uuid().references(() => games.id),
    waitId: uuid().references(() => waits.id, { onDelete: "cascade" }),
    createdAt: instant().notNull(),
    readAt: instant(),
  },
  (table) => [
    index("notifications_by_user").on(table.userId, table.createdAt),
    index("notifications_by_wait").on(table.waitId),
  ],
);

/** A search is the turn of a hard bot, which takes long. */
export const BOT_WORK = ["botTurn", "botSearch"] as const;
export const WORK_KINDS = [...BOT_WORK] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

/** Something that any one node must do at a given time, about one prompt of one seat. */
export const dueWork = pgTable(
  "due_work",
  {
    id: uuid().primaryKey().defaultRandom(),
    kind: text({ enum: WORK_KINDS }).notNull(),
    gameId: gameReference(),
    seat: smallint().notNull(),
    promptId: text().notNull(),
    dueAt: instant().notNull(),
    leasedUntil: instant(),
    failures: smallint().notNull().default(0),
    parkedAt: instant(),
    createdAt: instant().notNull().defaultNow(),
  },
  (table) => [
    unique("due_work_once").on(table.gameId, table.kind, table.seat, table.promptId),
    index("due_work_by_time").on(table.kind, table.dueAt).where(sql`parked_at is null`),
  ],
);
