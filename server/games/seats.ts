import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import { publish, topics } from "../hub";
import { Refusal } from "../refusal";
import { type Game, people, type Seat } from "./game";
import { endWaits } from "./waits";

export function isSeat({ gameId, index }: Pick<Seat, "gameId" | "index">): SQL | undefined {
  return and(eq(seats.gameId, gameId), eq(seats.index, index));
}

export async function updateSeat(tx: Db, seat: Seat, change: Partial<typeof seats.$inferInsert>): Promise<void> {
  await tx.update(seats).set(change).where(isSeat(seat));
}

/** For a change that every seat can see: raises all the versions, and pushes the new views. */
export async function showToAll(tx: Db, gameIds: string[]): Promise<void> {
  const shown = await tx
    .update(seats)
    .set({ version: sql`${seats.version} + 1` })
    .where(inArray(seats.gameId, gameIds))
    .returning({ gameId: seats.gameId, ownerId: seats.ownerId });
  await publish(
    tx,
    shown.flatMap(({ gameId, ownerId }) => (ownerId ? topics.view(gameId, ownerId) : [])),
  );
}

export async function markCancelled(tx: Db, game: Game, now: Date): Promise<void> {
  await tx.update(games).set({ status: "CANCELLED", endedAt: now }).where(eq(games.id, game.id));
  await endWaits(tx, game);
}

type Occupant = Pick<typeof seats.$inferInsert, "controller" | "ownerId" | "botLevel">;

/** Fills the first empty seat of an open game. */
export async function fillSeat(tx: Db, game: Game, occupant: Occupant): Promise<void> {
  if (game.seats.length >= game.seatCount) throw new Refusal("gameFull");
  const gap = game.seats.findIndex(({ index }, at) => index !== at);
  await tx.insert(seats).values({
    ...occupant,
    gameId: game.id,
    gameCreatedAt: game.createdAt,
    index: gap < 0 ? game.seats.length : gap,
    // A lobby's seats share one version, so somebody who comes back never sees theirs fall.
    version: Math.max(...game.seats.map(({ version }) => version)),
  });
}

/** Empties a seat of an open game. */
export async function freeSeat(tx: Db, game: Game, seat: Seat, now: Date): Promise<void> {
  await tx.delete(seats).where(isSeat(seat));
  // Their subscription finds that it has no seat, and ends.
  if (seat.ownerId) await publish(tx, [topics.view(game.id, seat.ownerId)]);
  await carryOnWithout(tx, game, seat, now);
}

/** Passes the host's part on to the next person, or cancels a game with no people left. Returns whether it goes on. */
export async function carryOnWithout(tx: Db, game: Game, leaver: Seat, now: Date): Promise<boolean> {
  const [next] = people(game.seats).filter(({ index }) => index !== leaver.index);
  if (!next) await markCancelled(tx, game, now);
  else if (leaver.isHost) await updateSeat(tx, next, { isHost: true });
  return next !== undefined;
}
