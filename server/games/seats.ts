import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import { leaveChat } from "../chat/unread";
import { fileInHistory } from "../history/file";
import { publish, topics } from "../hub";
import { announce, refreshInvited } from "../notifications/announce";
import { Refusal } from "../refusal";
import { showToSpectators } from "../spectators/show";
import { type Game, loadGame, people, type Seat, seatOf } from "./game";
import { endWaits } from "./waits";

export function isSeat({ gameId, index }: Pick<Seat, "gameId" | "index">): SQL | undefined {
  return and(eq(seats.gameId, gameId), eq(seats.index, index));
}

export async function updateSeat(tx: Db, seat: Seat, change: Partial<typeof seats.$inferInsert>): Promise<void> {
  await tx.update(seats).set(change).where(isSeat(seat));
}

export async function updateGame(tx: Db, game: Game, change: Partial<typeof games.$inferInsert>): Promise<void> {
  await tx.update(games).set(change).where(eq(games.id, game.id));
}

/** For a change that every seat can see: raises all the versions, and pushes the new views. Spectators get theirs if it changed. */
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
  await showToSpectators(tx, gameIds);
}

/** The seat that did it, `by`, needs no telling. */
export async function markCancelled(tx: Db, game: Game, now: Date, by: number | null = null): Promise<void> {
  await updateGame(tx, game, { status: "CANCELLED", endedAt: now, pausedAt: null, proposal: null });
  await tx.update(seats).set({ isOver: true }).where(eq(seats.gameId, game.id));
  if (game.startedAt) await fileInHistory(tx, [{ ...game, endedAt: now, winner: "cancelled" }]);
  await endWaits(tx, game);
  await announce(tx, await loadGame(tx, game.id), [{ kind: "GAME_OVER", by }], now);
}

type Occupant = Pick<typeof seats.$inferInsert, "controller" | "ownerId" | "botLevel">;

/** Fills the first empty seat of an open game, at the wish of `userId`. */
export async function fillSeat(tx: Db, game: Game, occupant: Occupant, userId: string, now: Date): Promise<void> {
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
  if (game.seats.length + 1 < game.seatCount) return;
  const full = await loadGame(tx, game.id);
  await announce(tx, full, [{ kind: "TABLE_FULL", by: seatOf(full, userId).index }], now);
}

/** Empties a seat of an open game, and cancels one with no people left. */
export async function freeSeat(tx: Db, game: Game, seat: Seat, now: Date): Promise<void> {
  await tx.delete(seats).where(isSeat(seat));
  if (seat.ownerId) {
    // Their subscription finds that it has no seat, and ends.
    await publish(tx, [topics.view(game.id, seat.ownerId)]);
    await leaveChat(tx, game.id, seat.ownerId);
  }
  await refreshInvited(tx, game);
  await passHostOn(tx, game, seat);
  if (people(game.seats).every(({ index }) => index === seat.index)) await markCancelled(tx, game, now);
}

/** If the leaver is the host, the next person is from now on. */
export async function passHostOn(tx: Db, game: Game, leaver: Seat): Promise<void> {
  if (!leaver.isHost) return;
  const next = people(game.seats).find(({ index }) => index !== leaver.index);
  await updateSeat(tx, leaver, { isHost: false });
  if (next) await updateSeat(tx, next, { isHost: true });
}
