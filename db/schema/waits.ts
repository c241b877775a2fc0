import { boolean, integer, pgTable, smallint, unique, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { gameReference } from "./games";

/** A game waits on a seat from its first prompt until it has none left. */
export const waits = pgTable(
  "waits",
  {
    id: uuid().primaryKey().defaultRandom(),
    gameId: gameReference(),
    seat: smallint().notNull(),
    /** Known to the seat alone, since being asked can give a card away. */
    isPrivate: boolean().notNull(),
    /** For the seat alone too: it can go back to a time when the wait was private. */
    since: instant().notNull(),
    /** Null when no clock runs. */
    dueAt: instant(),
    /** When the timer last started. Null while it stands: in a pause, and for a bot. */
    runsFrom: instant(),
    /** What the timer had left then, in the time that counts. */
    leftMs: integer().notNull().default(0),
    /** The same with sleep hours counted in, which no change of those hours can stretch. */
    limitMs: integer().notNull().default(0),
    isAnnounced: boolean().notNull().default(false),
    /** Whether its player has been told that time is running low. */
    isWarned: boolean().notNull().default(false),
  },
  (table) => [unique("waits_one_per_seat").on(table.gameId, table.seat)],
);
