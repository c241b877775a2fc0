import { sql } from "drizzle-orm";
import { index, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { games } from "./games";

/** A search is the turn of a hard bot, which takes long. */
export const BOT_WORK = ["botTurn", "botSearch"] as const;
export const WORK_KINDS = [...BOT_WORK, "deadline", "delivery", "accountMail", "webhook"] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

/** Something that any one node must do at a given time. */
export const dueWork = pgTable(
  "due_work",
  {
    id: uuid().primaryKey().defaultRandom(),
    kind: text({ enum: WORK_KINDS }).notNull(),
    /** Work that names a game ends with it, and is parked with it. A message outlives its game, and so names none. */
    gameId: uuid().references(() => games.id),
    seat: smallint(),
    /** The id of the prompt, wait or message that it is about. */
    subject: text().notNull(),
    dueAt: instant().notNull(),
    leasedUntil: instant(),
    failures: smallint().notNull().default(0),
    parkedAt: instant(),
    createdAt: instant().notNull().defaultNow(),
  },
  (table) => [
    unique("due_work_once").on(table.gameId, table.kind, table.seat, table.subject).nullsNotDistinct(),
    index("due_work_by_time").on(table.kind, table.dueAt).where(sql`parked_at is null`),
  ],
);
