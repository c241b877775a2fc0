import { boolean, pgTable, smallint, unique, uuid } from "drizzle-orm/pg-core";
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
    since: instant().notNull(),
    /** Null when no clock runs. */
    dueAt: instant(),
  },
  (table) => [unique("waits_one_per_seat").on(table.gameId, table.seat)],
);
