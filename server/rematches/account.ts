import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { games, rematchOffers } from "../../db/schema";
import { type Game, lockGames } from "../games/game";
import { offersOf } from "./offers";
import { declined, showLobby } from "./seat";

/** For an account that is being disabled, once it has left its lobbies. It declines, so that nobody waits for it. */
export async function leaveRematches(tx: Db, userId: string, now: Date): Promise<void> {
  for (const game of await lockLobbies(tx, userId)) {
    const answer = (await offersOf(tx, game.id)).find((offer) => offer.userId === userId)?.answer;
    if (answer === "pending" || answer === "accepted") await declined(tx, game, userId, now);
    await showLobby(tx, game);
  }
}

/** The same for one that is being deleted, whose answers are then erased. */
export async function forgetRematches(tx: Db, userId: string, now: Date): Promise<void> {
  await leaveRematches(tx, userId, now);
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
