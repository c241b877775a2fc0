import { inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { games } from "../../db/schema";
import { holdAccount } from "../accounts/users";
import { type Game, lockGame, lockGames, seatOf } from "../games/game";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { findRematch, offersOf } from "./offers";
import { propose } from "./propose";
import { declined, seatPerson, showLobby } from "./seat";

// Each takes the id of the game that is over. Its lock is what gives two who click at once one rematch.

/** Accepts the rematch that is on offer, if there is one. Returns the rematch's id. */
export function offerRematch(services: Services, userId: string, previousId: string): Promise<string> {
  return services.transaction(async (tx) => {
    const { previous, game } = await lockBoth(tx, userId, previousId);
    return game ? accept(services, tx, game, userId) : propose(services, tx, previous, userId);
  });
}

/** Unlike an offer, it never opens another in place of one that has just been called off. */
export function acceptRematch(services: Services, userId: string, previousId: string): Promise<string> {
  return services.transaction(async (tx) => {
    const { game } = await lockBoth(tx, userId, previousId);
    if (!game) throw new Refusal("noRematch");
    return accept(services, tx, game, userId);
  });
}

export function declineRematch(services: Services, userId: string, previousId: string): Promise<void> {
  return services.transaction(async (tx) => {
    const { game } = await lockBoth(tx, userId, previousId);
    if (!game) return;
    if (isSeated(game, userId)) throw new Refusal("rematchAccepted");
    const offer = (await offersOf(tx, game.id)).find((each) => each.userId === userId);
    if (game.status !== "OPEN" || offer?.answer !== "pending") return;
    await declined(tx, game, userId, services.now());
    await showLobby(tx, game);
  });
}

async function accept(services: Services, tx: Db, game: Game, userId: string): Promise<string> {
  if (isSeated(game, userId)) return game.id;
  const offer = (await offersOf(tx, game.id)).find((each) => each.userId === userId);
  if (game.status !== "OPEN" || !offer || offer.answer === "released") throw new Refusal("rematchWithoutYou");
  await seatPerson(services, tx, game, userId);
  return game.id;
}

function isSeated({ seats }: Game, userId: string): boolean {
  return seats.some(({ ownerId }) => ownerId === userId);
}

async function lockBoth(tx: Db, userId: string, previousId: string): Promise<{ previous: Game; game: Game | null }> {
  await holdAccount(tx, userId);
  // Both at once, and so in the order in which a change to an account takes them.
  const known = isUuid(previousId) && (await findRematch(tx, previousId));
  if (known) await lockGames(tx, inArray(games.id, [previousId, known.gameId]));
  const previous = await lockGame(tx, previousId);
  seatOf(previous, userId);
  if (!previous.startedAt || !previous.endedAt) throw new Refusal("nothingToRematch");
  const rematch = await findRematch(tx, previous.id);
  const game = rematch && (await lockGame(tx, rematch.gameId));
  // It can have been cancelled during the wait for its lock.
  return { previous, game: game && game.status !== "CANCELLED" ? game : null };
}
