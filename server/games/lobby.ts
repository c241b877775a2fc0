import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules";
import type { BotLevel } from "../../rules/bots";
import { holdAccount } from "../accounts/users";
import { PRESETS, type Speed } from "../clocks/presets";
import { announce, refreshInvited } from "../notifications/announce";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { storeSet } from "../sets/card-sets";
import { type Game, loadGame, lockGame, type Seat, seatOf } from "./game";
import { findByInvite, newInviteCode } from "./invites";
import { deal } from "./play";
import { fillSeat, freeSeat, markCancelled, showToAll, updateGame, updateSeat } from "./seats";

export interface NewGame {
  seatCount: number;
  bots: number;
  botLevel: BotLevel;
  cardSetId: string;
  speed: Speed;
  /** Deals at once, with no lobby. */
  start: boolean;
}

// Each of the exported functions returns the game's id.

export async function createGame(services: Services, userId: string, wanted: NewGame): Promise<string> {
  const { seatCount, bots, botLevel, cardSetId, speed, start } = wanted;
  if (seatCount < MIN_PLAYERS || seatCount > MAX_PLAYERS) throw new Refusal("seatCount", "seats");
  if (bots < 0 || bots >= seatCount) throw new Refusal("botCount", "bots");
  if (start && bots < seatCount - 1) throw new Refusal("startWithEmptySeats", "start");
  const chosen = (await services.cardSets.shelf()).offered.find(({ id }) => id === cardSetId);
  if (!chosen) throw new Refusal("setNotOffered", "cardSetId");
  if (seatCount > chosen.set.maxPlayers) throw new Refusal("setTooSmall", "seats");
  const id = randomUUID();
  const createdAt = services.now();
  const common = { gameId: id, gameCreatedAt: createdAt, version: 1 };
  await services.transaction(async (tx) => {
    await holdAccount(tx, userId);
    if (cardSetId !== services.cardSets.defaultId) await storeSet(tx, chosen);
    const [inviteCode, clock] = [newInviteCode(), PRESETS[speed]];
    await tx.insert(games).values({ id, status: "OPEN", seatCount, inviteCode, cardSetId, clock, createdAt });
    await tx.insert(seats).values([
      { ...common, index: 0, controller: "person", ownerId: userId, isHost: true },
      ...Array.from({ length: bots }, (_, at) => ({
        ...common,
        index: at + 1,
        controller: "bot" as const,
        botLevel,
      })),
    ]);
    if (start) await begin(services, tx, await loadGame(tx, id));
  });
  return id;
}

export function joinGame(services: Services, userId: string, code: string): Promise<string> {
  return services.transaction((tx) => takeSeat(services, tx, userId, code));
}

export async function takeSeat(services: Services, tx: Db, userId: string, code: string): Promise<string> {
  await holdAccount(tx, userId);
  const found = await findByInvite(tx, code);
  const game = found && (await lockGame(tx, found.id));
  // Checked again under the lock, in case the link was renewed meanwhile.
  if (!game || game.inviteCode !== code) throw new Refusal("noSuchInvite", "code");
  if (game.seats.some(({ ownerId }) => ownerId === userId)) return game.id;
  checkOpen(game);
  await fillSeat(tx, game, { controller: "person", ownerId: userId }, userId, services.now());
  await showToAll(tx, [game.id]);
  return game.id;
}

export function addBot(services: Services, userId: string, gameId: string, botLevel: BotLevel): Promise<string> {
  return changeLobby(services, userId, gameId, "host", (tx, game) =>
    fillSeat(tx, game, { controller: "bot", botLevel }, userId, services.now()),
  );
}

export function leaveGame(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "anyone", (tx, game, seat) => freeSeat(tx, game, seat, services.now()));
}

export function removePlayer(services: Services, userId: string, gameId: string, index: number): Promise<string> {
  return changeLobby(services, userId, gameId, "host", async (tx, game, host) => {
    const seat = game.seats.find((each) => each.index === index);
    if (!seat) throw new Refusal("noSuchSeat", "seat");
    if (seat === host) throw new Refusal("removingSelf", "seat");
    await freeSeat(tx, game, seat, services.now());
  });
}

export function renewInvite(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", async (tx, game) => {
    await updateGame(tx, game, { inviteCode: newInviteCode() });
    await refreshInvited(tx, game);
  });
}

export function cancelGame(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", (tx, game, host) =>
    markCancelled(tx, game, services.now(), host.index),
  );
}

export function startGame(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", (tx, game) => begin(services, tx, game));
}

async function begin(services: Services, tx: Db, game: Game): Promise<void> {
  if (game.seats.length < MIN_PLAYERS) throw new Refusal("tooFewPlayers");
  for (const [index, seat] of game.seats.entries()) {
    if (seat.index !== index) await updateSeat(tx, seat, { index });
  }
  await tx
    .update(games)
    .set({ status: "PLAYING", seatCount: game.seats.length, startedAt: services.now() })
    .where(eq(games.id, game.id));
  const started = await loadGame(tx, game.id);
  const by = started.seats.find(({ isHost }) => isHost)?.index ?? null;
  await announce(tx, started, [{ kind: "GAME_STARTED", by }], services.now());
  await deal(services, tx, started);
}

function changeLobby(
  services: Services,
  userId: string,
  gameId: string,
  who: "host" | "anyone",
  change: (tx: Db, game: Game, own: Seat) => Promise<void>,
): Promise<string> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const own = seatOf(game, userId);
    if (who === "host" && !own.isHost) throw new Refusal("notHost");
    checkOpen(game);
    await change(tx, game, own);
    await showToAll(tx, [gameId]);
    return gameId;
  });
}

function checkOpen({ status }: Game): void {
  if (status !== "OPEN") throw new Refusal(status === "CANCELLED" ? "gameCancelled" : "gameStarted");
}
