import { and, inArray, isNull } from "drizzle-orm";
import type { Db } from "../../db";
import { rematches, rematchOffers, users } from "../../db/schema";
import { type Game, people, seatOf } from "../games/game";
import { newTable } from "../games/new-table";
import { spend } from "../limits/allowance";
import { checkOpenGames } from "../limits/open-games";
import { announce } from "../notifications/announce";
import type { Services } from "../services";
import { OFFERS_AFTER_GAME } from "./limits";
import { accepted, showLobby } from "./seat";

/** Opens the rematch of a locked game that has none, and returns its id. */
export async function propose(services: Services, tx: Db, previous: Game, proposerId: string): Promise<string> {
  await checkOpenGames(services, tx, proposerId);
  const now = services.now();
  const asked = await reachable(tx, previous);
  const others = previous.seats.filter(({ ownerId }) => ownerId !== proposerId);
  // A bot also takes the seat of an account that is deleted or disabled, which could never answer.
  const bots = others.filter(({ ownerId }) => !ownerId || !asked.includes(ownerId)).map(({ botLevel }) => botLevel);
  const game = await newTable(tx, proposerId, { ...previous, bots }, now);
  await tx.insert(rematches).values({ gameId: game.id, previousId: previous.id, proposerId });
  await tx
    .insert(rematchOffers)
    .values(asked.map((userId) => ({ gameId: game.id, userId, answer: "pending" as const })));
  await accepted(services, tx, game, proposerId);

  const by = seatOf(previous, proposerId).index;
  const news = others
    .filter(({ ownerId }) => ownerId && asked.includes(ownerId))
    .map(({ index }) => ({ kind: "REMATCH_OFFERED" as const, seat: index, by }));
  if (news.length > 0) {
    await spend(
      services,
      tx,
      [{ of: `rematch ${proposerId} ${previous.id}`, ...OFFERS_AFTER_GAME }],
      "tooManyRematches",
    );
    // It is news of the game that they know, and leads to that table.
    await announce(tx, previous, news, now);
  }
  await showLobby(tx, game);
  return game.id;
}

async function reachable(tx: Db, game: Game): Promise<string[]> {
  const ids = people(game.seats).map(({ ownerId }) => ownerId);
  const found = await tx
    .select({ id: users.id })
    .from(users)
    .where(and(inArray(users.id, ids), isNull(users.disabledAt)));
  return found.map(({ id }) => id);
}
