import { asc, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import { prompts } from "../../rules";
import type { Services } from "../services";
import { type Game, loadGame, type Seat, seatOf, stateOf } from "./game";
import { carryOnWithout, freeSeat, showToAll, updateSeat } from "./seats";
import { scheduleBots } from "./waits";

/** For an account that is being deleted. Its games that are over keep its seat, under no name. */
export async function leaveAllGames(services: Services, tx: Db, userId: string): Promise<void> {
  // In order of id, so that two players who leave the same games at once cannot deadlock.
  const locked = await tx
    .select({ id: games.id, status: games.status })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .where(eq(seats.ownerId, userId))
    .orderBy(asc(games.id))
    .for("no key update", { of: games });
  // Read again under the locks: a seat can have been emptied during the wait for them.
  const kept = await tx.select({ id: seats.gameId }).from(seats).where(eq(seats.ownerId, userId));
  const ids = new Set(kept.map(({ id }) => id));
  for (const { id, status } of locked) {
    if (!ids.has(id) || (status !== "OPEN" && status !== "PLAYING")) continue;
    const game = await loadGame(tx, id);
    const seat = seatOf(game, userId);
    if (status === "OPEN") await freeSeat(tx, game, seat, services.now());
    else await handToBot(services, tx, game, seat);
  }
  await showToAll(tx, [...ids]);
}

async function handToBot(services: Services, tx: Db, game: Game, seat: Seat): Promise<void> {
  await updateSeat(tx, seat, { controller: "bot", isHost: false });
  if (!(await carryOnWithout(tx, game, seat, services.now()))) return;
  const set = await services.cardSets.get(tx, game.cardSetId);
  await scheduleBots(tx, await loadGame(tx, game.id), prompts(set, stateOf(game.snapshot)), services.now());
}
