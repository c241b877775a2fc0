import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { gameReference } from "./games";

/** A rematch is an ordinary game. Of those that follow one game, at most one is not cancelled. */
export const rematches = pgTable(
  "rematches",
  {
    gameId: gameReference().primaryKey(),
    previousId: gameReference(),
    proposerId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (table) => [index("rematches_by_previous").on(table.previousId)],
);

/** A seat is held while the answer is `pending` and the game is open. `released` is the host's doing. */
export const REMATCH_ANSWERS = ["pending", "accepted", "declined", "released"] as const;
export type RematchAnswer = (typeof REMATCH_ANSWERS)[number];

/** One for each person of the previous game, its proposer included. */
export const rematchOffers = pgTable(
  "rematch_offers",
  {
    gameId: uuid()
      .notNull()
      .references(() => rematches.gameId),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    answer: text({ enum: REMATCH_ANSWERS }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.userId] }), index("rematch_offers_by_user").on(table.userId)],
);
