import { index, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { instant } from "./columns";
import { gameReference } from "./games";

/** How a game ended for one player. They `forfeited` one that was cancelled after they had resigned. */
export const ENDINGS = ["won", "lost", "everybodyLost", "forfeited", "cancelled"] as const;
export type Ending = (typeof ENDINGS)[number];

const player = () =>
  uuid()
    .notNull()
    .references(() => users.id);

/** A started game that is over, filed for each of its people under each of its people. A row never changes. */
export const historyEntries = pgTable(
  "history_entries",
  {
    userId: player(),
    /** An opponent. Under their own id, a player has every game once. */
    withId: player(),
    ending: text({ enum: ENDINGS }).notNull(),
    seatCount: smallint().notNull(),
    endedAt: instant().notNull(),
    gameId: gameReference(),
    /** The owners of its seats, sorted, so that the same people always make the same group. */
    people: uuid().array().notNull(),
    /** Null if a bot won, or nobody. */
    winnerId: uuid(),
  },
  (table) => [
    primaryKey({
      name: "history_entries_by_filter",
      columns: [table.userId, table.withId, table.ending, table.seatCount, table.endedAt, table.gameId],
    }),
  ],
);

/** Whom a player's history holds, so that the latest can be listed without reading it. */
export const historyOpponents = pgTable(
  "history_opponents",
  { userId: player(), opponentId: player(), lastEndedAt: instant().notNull() },
  (table) => [
    primaryKey({ columns: [table.userId, table.opponentId] }),
    index("history_opponents_by_time").on(table.userId, table.lastEndedAt, table.opponentId),
  ],
);
