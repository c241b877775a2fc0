import type { Db } from "../../db";
import { type Game, lockGame, type Seat, seatOf } from "../games/game";
import { showToAll } from "../games/seats";
import { Refusal } from "../refusal";
import type { Services } from "../services";

/**
 * Makes a public change to a running game, as one of its players. `change` returns false if there was nothing to do.
 * Returns the game's id.
 */
export function atTable(
  services: Services,
  userId: string,
  gameId: string,
  change: (tx: Db, game: Game, own: Seat) => Promise<unknown>,
): Promise<string> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const own = seatOf(game, userId);
    if (game.status !== "PLAYING") throw new Refusal("notRunning");
    if ((await change(tx, game, own)) !== false) await showToAll(tx, [gameId]);
    return gameId;
  });
}

export function checkNotResigned(own: Seat): void {
  if (own.cover === "resigned") throw new Refusal("hasResigned");
}

export function checkPresent(own: Seat): void {
  checkNotResigned(own);
  if (own.cover) throw new Refusal("seatIsCovered");
}

/** The seat that a player wants to nudge, or to hand over. */
export function rivalAt(game: Game, own: Seat, index: number): Seat {
  checkPresent(own);
  if (game.pausedAt) throw new Refusal("gamePaused");
  const seat = game.seats[index];
  if (!seat) throw new Refusal("noSuchSeat", "seat");
  if (seat === own) throw new Refusal("ownSeat", "seat");
  return seat;
}
