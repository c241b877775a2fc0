import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { games, rematchOffers } from "../../db/schema";
import { type Game, lockGames } from "../games/game";
import { awaiting } from "./offers";
import { declined, showLobby } from "./seat";

/** For an account that is being deleted, once it has left its games. What it had yet to answer, it declines. */
export async function forgetRematches(tx: Db, userId: string, now: Date): Promise<void> {
  const lobbies = await lockLobbies(tx, userId);
  const held = (await awaiting(tx, userId)).map(({ gameId }) => gameId);
  for (const game of lobbies) {
    if (held.includes(game.id)) await declined(tx, game, userId, now);
    await showLobby(tx, game);
  }
  await tx.delete(rematchOffers).where(eq(rematchOffers.userId, userId));
}

/** For a change of name, which open rematches show even where its player has no seat. */
export async function showInRematches(tx: Db, userId: string): Promise<void> {
  for (const game of await lockLobbies(tx, userId)) await showLobby(tx, game);
}

function lockLobbies(tx: Db, userId: string): Promise<Game[]> {
  const offered = tx.select({ id: rematchOffers.gameId }).from(rematchOffers).where(eq(rematchOffers.userId, userId));
  return lockGames(tx, and(inArray(games.id, offered), eq(games.status, "OPEN")));
}
