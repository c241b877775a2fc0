// A turn that goes on in private is charged just as one that ends, so that no bank tells who was asked.
import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats, snapshots } from "../../db/schema";
import { type Game, stateOf, type Wait } from "../games/game";
import { lastUp } from "../work/uptime";
import { stopped } from "./timer";

/**
 * Of the waits that a commit leaves open, those whose time starts afresh. It goes by public facts alone, which the
 * picks of a chain never change: going back and forth in one gains no time.
 */
export async function findRenewed(tx: Db, game: Game, staying: Wait[], isPrivate: boolean): Promise<Wait[]> {
  const isAlike = (wait: Wait): boolean => wait.isPrivate === isPrivate;
  const mayGoOn = staying.some((wait) => isAlike(wait) && game.seats[wait.seat]?.ownerId);
  return mayGoOn && !(await hasMovedOn(tx, game, isPrivate)) ? staying.filter((wait) => !isAlike(wait)) : staying;
}

async function hasMovedOn(tx: Db, game: Game, isPrivate: boolean): Promise<boolean> {
  const [stored] = await tx
    .select({ state: snapshots.state, logLength: games.logLength })
    .from(snapshots)
    .innerJoin(games, eq(games.id, snapshots.gameId))
    .where(eq(games.id, game.id));
  if (!stored) throw new Error("A running game has no snapshot.");
  const [before, after] = [stateOf(game.snapshot), stored.state];
  const hasNews = stored.logLength !== game.logLength;
  if (isPrivate) return hasNews || !isDeepStrictEqual(before.stack, after.stack);
  const isNewTurn = before.round !== after.round || before.phase !== after.phase || before.turn !== after.turn;
  // With no clock the timer counts silent days, and a move within the turn ends those too.
  return isNewTurn || (!game.clock && hasNews && after.phase !== "setup");
}

/** Charges the public waits among `over` to their banks, and adds the increment. Returns every seat's bank. */
export async function bankAfter(tx: Db, game: Game, over: Wait[], now: Date): Promise<(number | null)[]> {
  const { clock } = game;
  const banks = game.seats.map(({ bankMs }) => bankMs);
  const turns = over.filter(({ isPrivate, seat }) => !isPrivate && game.seats[seat]?.ownerId);
  if (!clock || turns.length === 0) return banks;
  const until = await lastUp(tx, game, now);
  for (const wait of turns) {
    const bankMs = Math.min(stopped(game, wait, until).leftMs + clock.incrementMs, clock.capMs);
    banks[wait.seat] = bankMs;
    await tx
      .update(seats)
      .set({ bankMs })
      .where(and(eq(seats.gameId, game.id), eq(seats.index, wait.seat)));
  }
  return banks;
}
