import { relations } from "drizzle-orm";
import { users } from "./accounts";
import { games, seats } from "./games";
import { snapshots } from "./play";
import { waits } from "./waits";

export const gameRelations = relations(games, ({ many, one }) => ({
  seats: many(seats),
  waits: many(waits),
  snapshot: one(snapshots),
}));

export const seatRelations = relations(seats, ({ one }) => ({
  game: one(games, { fields: [seats.gameId], references: [games.id] }),
  owner: one(users, { fields: [seats.ownerId], references: [users.id] }),
}));

export const waitRelations = relations(waits, ({ one }) => ({
  game: one(games, { fields: [waits.gameId], references: [games.id] }),
}));

export const snapshotRelations = relations(snapshots, ({ one }) => ({
  game: one(games, { fields: [snapshots.gameId], references: [games.id] }),
}));
