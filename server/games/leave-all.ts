import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { GAME_STATUSES, seats } from "../../db/schema";
import { handToBot } from "../clocks/cover";
import type { Services } from "../services";
import { lockGamesOf, seatOf } from "./game";
import { freeSeat, passHostOn } from "./seats";

/**
 * For an account that is being deleted. Its games that are over keep its seat. Returns the ids of all of them, which the
 * caller shows once the name is gone.
 */
export async function leaveAllGames(services: Services, tx: Db, userId: string): Promise<string[]> {
  // Those that are over too: two who shared one, and go at once, would each hold a seat that the other must show.
  const all = await lockGamesOf(tx, userId, GAME_STATUSES);
  await tx.update(seats).set({ orders: null }).where(eq(seats.ownerId, userId));
  for (const game of all.filter(({ endedAt }) => !endedAt)) {
    const seat = seatOf(game, userId);
    if (game.status === "OPEN") {
      await freeSeat(tx, game, seat, services.now());
      continue;
    }
    await passHostOn(tx, game, seat);
    if (seat.cover !== "resigned") await handToBot(services, tx, game, seat, null);
  }
  return all.map(({ id }) => id);
}
