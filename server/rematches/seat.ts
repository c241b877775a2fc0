import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { rematches } from "../../db/schema";
import { joinChat } from "../chat/unread";
import { begin } from "../games/begin";
import { type Game, loadGame } from "../games/game";
import { fillSeat, showToAll } from "../games/seats";
import { checkOpenGames } from "../limits/open-games";
import { announce, refreshInvited } from "../notifications/announce";
import type { Services } from "../services";
import { inheritWebhook } from "../webhooks/inherit";
import { checkRoom, offersOf, setAnswer } from "./offers";

/** Seats a person in a locked, open game. In a rematch that is their acceptance, however they came. */
export async function seatPerson(services: Services, tx: Db, game: Game, userId: string): Promise<void> {
  await checkRoom(tx, game, userId);
  await checkOpenGames(services, tx, userId);
  await fillSeat(tx, game, { controller: "person", ownerId: userId }, userId, services.now());
  await joinChat(tx, game.id, userId);
  const offer = (await offersOf(tx, game.id)).find((each) => each.userId === userId);
  if (offer) await accepted(services, tx, await loadGame(tx, game.id), userId);
  await showLobby(tx, game);
}

/** For somebody who has just sat down. The acceptance that fills the table starts the game. */
export async function accepted(services: Services, tx: Db, game: Game, userId: string): Promise<void> {
  await setAnswer(tx, game, userId, "accepted");
  const [rematch] = await tx.select().from(rematches).where(eq(rematches.gameId, game.id));
  if (rematch) await inheritWebhook(tx, rematch.previousId, game.id, userId, services.now());
  if (game.seats.length === game.seatCount) return begin(services, tx, game, userId);
  // Somebody has dropped out, so it will not start by itself, and nothing else would tell the host.
  const isAwaited = (await offersOf(tx, game.id)).some(({ answer }) => answer === "pending");
  if (!isAwaited) await tellHost(tx, game, userId, services.now());
}

/** For somebody who has no seat, or has just given it up. */
export async function declined(tx: Db, game: Game, userId: string, now: Date): Promise<void> {
  await setAnswer(tx, game, userId, "declined");
  await tellHost(tx, game, userId, now);
}

async function tellHost(tx: Db, game: Game, userId: string, now: Date): Promise<void> {
  const host = game.seats.find(({ isHost }) => isHost);
  if (host) await announce(tx, game, [{ kind: "REMATCH_ANSWERED", seat: host.index, userId }], now);
}

/** A lobby is also followed by those who are asked to it. */
export async function showLobby(tx: Db, game: Game): Promise<void> {
  await showToAll(tx, [game.id]);
  await refreshInvited(tx, game);
}
