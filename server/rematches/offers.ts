import { and, asc, eq, ne } from "drizzle-orm";
import type { Db } from "../../db";
import { games, type RematchAnswer, rematches, rematchOffers, users } from "../../db/schema";
import type { Game } from "../games/game";
import { Refusal } from "../refusal";

export type Rematch = typeof rematches.$inferSelect;

export interface Offer {
  userId: string;
  name: string;
  answer: RematchAnswer;
}

/** The rematch of a game, unless all that it has had were cancelled. */
export async function findRematch(db: Db, previousId: string): Promise<Rematch | undefined> {
  const [found] = await db
    .select({ rematch: rematches })
    .from(rematches)
    .innerJoin(games, and(eq(games.id, rematches.gameId), ne(games.status, "CANCELLED")))
    .where(eq(rematches.previousId, previousId));
  return found?.rematch;
}

/** None for a game that is no rematch. */
export async function offersOf(db: Db, gameId: string): Promise<Offer[]> {
  const rows = await db
    .select({ userId: rematchOffers.userId, name: users.name, answer: rematchOffers.answer })
    .from(rematchOffers)
    .innerJoin(users, eq(users.id, rematchOffers.userId))
    .where(eq(rematchOffers.gameId, gameId))
    .orderBy(asc(users.name), asc(users.id));
  return rows.flatMap(({ name, ...offer }) => (name ? { ...offer, name } : []));
}

/** The ids of the games whose rematch holds a seat for a player. */
export async function awaiting(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .select({ id: rematches.previousId })
    .from(rematchOffers)
    .innerJoin(rematches, eq(rematches.gameId, rematchOffers.gameId))
    .innerJoin(games, and(eq(games.id, rematches.gameId), eq(games.status, "OPEN")))
    .where(and(eq(rematchOffers.userId, userId), eq(rematchOffers.answer, "pending")));
  return rows.map(({ id }) => id);
}

/** Does nothing for somebody who had no offer. */
export async function setAnswer(tx: Db, game: Game, userId: string, answer: RematchAnswer): Promise<void> {
  await tx
    .update(rematchOffers)
    .set({ answer })
    .where(and(eq(rematchOffers.gameId, game.id), eq(rematchOffers.userId, userId)));
}

/** How many seats are empty and held for nobody else. A bot has no `userId`. */
export function seatsFreeFor(game: Game, offers: Offer[], userId: string | null): number {
  const held = offers.filter((offer) => offer.answer === "pending" && offer.userId !== userId);
  return Math.max(0, game.seatCount - game.seats.length - held.length);
}

export function hasRoom(game: Game, offers: Offer[], userId: string | null): boolean {
  return seatsFreeFor(game, offers, userId) > 0;
}

export async function checkRoom(tx: Db, game: Game, userId: string | null): Promise<void> {
  if (game.seats.length >= game.seatCount) throw new Refusal("gameFull");
  if (!hasRoom(game, await offersOf(tx, game.id), userId)) throw new Refusal("seatsHeld");
}
