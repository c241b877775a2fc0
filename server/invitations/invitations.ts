import { and, desc, eq, isNotNull, isNull, max, ne, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../db";
import { games, invitations, seats, users } from "../../db/schema";
import { type Game, loadGame, lockGame, seatOf } from "../games/game";
import { isUuid } from "../ids";
import { spend } from "../limits/allowance";
import { announce } from "../notifications/announce";
import { Refusal } from "../refusal";
import { checkRoom } from "../rematches/offers";
import type { Services } from "../services";
import { INVITATIONS_FROM_PLAYER, INVITATIONS_TO_OPPONENT, OPPONENTS_LISTED } from "./limits";

export interface Opponent {
  id: string;
  name: string;
  lastPlayedAt: Date;
  isInvited: boolean;
  isSeated: boolean;
}

/** The people whom a player could invite to one of their games, the latest first. */
export async function pastOpponents({ db }: Services, userId: string, gameId: string): Promise<Opponent[]> {
  const game = await loadGame(db, gameId);
  seatOf(game, userId);
  return findOpponents(db, userId, game);
}

/** Anyone at an open table may invite, since they all hold its link. Inviting again changes nothing. */
export function invite(services: Services, userId: string, gameId: string, opponentId: string): Promise<Opponent> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const own = seatOf(game, userId);
    if (game.status !== "OPEN") throw new Refusal(game.status === "CANCELLED" ? "gameCancelled" : "gameStarted");
    // A stranger's id gets the same answer as one that is nobody's.
    const [opponent] = isUuid(opponentId) ? await findOpponents(tx, userId, game, eq(users.id, opponentId)) : [];
    if (!opponent) throw new Refusal("notAnOpponent", "userId");
    if (opponent.isInvited || opponent.isSeated) return opponent;
    await checkRoom(tx, game, opponent.id);
    const allowances = [
      { of: `invite ${userId}`, ...INVITATIONS_FROM_PLAYER },
      { of: `invite ${userId} ${opponent.id}`, ...INVITATIONS_TO_OPPONENT },
    ];
    await spend(services, tx, allowances, "tooManyInvitations");
    await tx.insert(invitations).values({ userId: opponent.id, inviteCode: game.inviteCode });
    await announce(tx, game, [{ kind: "INVITED", userId: opponent.id, by: own.index }], services.now());
    return { ...opponent, isInvited: true };
  });
}

/** Only a game that started counts: sitting in a lobby for a moment makes nobody reachable. */
async function findOpponents(db: Db, userId: string, game: Game, only?: SQL): Promise<Opponent[]> {
  const own = alias(seats, "own");
  const lastPlayedAt = max(games.startedAt);
  const rows = await db
    .select({ id: users.id, name: users.name, lastPlayedAt, invitedId: invitations.userId })
    .from(own)
    .innerJoin(games, and(eq(games.id, own.gameId), isNotNull(games.startedAt)))
    .innerJoin(seats, and(eq(seats.gameId, own.gameId), ne(seats.ownerId, userId)))
    .innerJoin(users, and(eq(users.id, seats.ownerId), isNull(users.deletedAt), isNull(users.disabledAt)))
    .leftJoin(invitations, and(eq(invitations.userId, users.id), eq(invitations.inviteCode, game.inviteCode)))
    .where(and(eq(own.ownerId, userId), only))
    .groupBy(users.id, invitations.userId)
    .orderBy(desc(lastPlayedAt), users.name, users.id)
    .limit(OPPONENTS_LISTED);
  return rows.flatMap(({ id, name, lastPlayedAt, invitedId }) => {
    const isSeated = game.seats.some(({ ownerId }) => ownerId === id);
    return name && lastPlayedAt ? { id, name, lastPlayedAt, isSeated, isInvited: invitedId !== null } : [];
  });
}
