import type { Db } from "../../db";
import { type Game, lockGame, type Seat, seatOf } from "../games/game";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { showClocks } from "./show";

/** Makes a public change to a running game, as one of its players. Returns the game's id. */
export function atTable(
  services: Services,
  userId: string,
  gameId: string,
  change: (tx: Db, game: Game, own: Seat) => Promise<void>,
): Promise<string> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const own = seatOf(game, userId);
    if (game.status !== "PLAYING") throw new Refusal("notRunning");
    await change(tx, game, own);
    await showClocks(tx, game);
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
