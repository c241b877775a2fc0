import type { Db } from "../../db";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules";
import type { BotLevel } from "../../rules/bots";
import { holdAccount } from "../accounts/users";
import { PRESETS, type Speed } from "../clocks/presets";
import { checkOpenGames } from "../limits/open-games";
import { Refusal } from "../refusal";
import { checkRoom, offersOf, setAnswer } from "../rematches/offers";
import { declined, seatPerson, showLobby } from "../rematches/seat";
import type { Services } from "../services";
import { storeSet } from "../sets/card-sets";
import { begin } from "./begin";
import { type Game, loadGame, lockGame, type Seat, seatOf } from "./game";
import { findByInvite, newInviteCode } from "./invites";
import { newTable } from "./new-table";
import { fillSeat, freeSeat, markCancelled, updateGame } from "./seats";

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
  return services.transaction(async (tx) => {
    await holdAccount(tx, userId);
    await checkOpenGames(services, tx, userId);
    if (cardSetId !== services.cardSets.defaultId) await storeSet(tx, chosen);
    const settings = { seatCount, cardSetId, clock: PRESETS[speed], bots: Array<BotLevel>(bots).fill(botLevel) };
    const game = await newTable(tx, userId, settings, services.now());
    if (start) await begin(services, tx, game, userId);
    return game.id;
  });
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
  await seatPerson(services, tx, game, userId);
  return game.id;
}

export function addBot(services: Services, userId: string, gameId: string, botLevel: BotLevel): Promise<string> {
  return changeLobby(services, userId, gameId, "host", async (tx, game) => {
    await checkRoom(tx, game, null);
    await fillSeat(tx, game, { controller: "bot", botLevel }, userId, services.now());
  });
}

export function leaveGame(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "anyone", async (tx, game, seat) => {
    await freeSeat(tx, game, seat, services.now());
    const hadOffer = (await offersOf(tx, game.id)).some((offer) => offer.userId === userId);
    if (hadOffer) await declined(tx, await loadGame(tx, game.id), userId, services.now());
  });
}

export function removePlayer(services: Services, userId: string, gameId: string, index: number): Promise<string> {
  return changeLobby(services, userId, gameId, "host", async (tx, game, host) => {
    const seat = game.seats.find((each) => each.index === index);
    if (!seat) throw new Refusal("noSuchSeat", "seat");
    if (seat === host) throw new Refusal("removingSelf", "seat");
    await freeSeat(tx, game, seat, services.now());
    if (seat.ownerId) await setAnswer(tx, game, seat.ownerId, "released");
  });
}

/** Stops holding a seat of a rematch. */
export function releaseSeat(services: Services, userId: string, gameId: string, playerId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", async (tx, game) => {
    const offer = (await offersOf(tx, game.id)).find((each) => each.userId === playerId);
    if (!offer || offer.answer === "accepted") throw new Refusal("notHeld", "playerId");
    if (offer.answer === "pending") await setAnswer(tx, game, playerId, "released");
  });
}

export function renewInvite(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", (tx, game) =>
    updateGame(tx, game, { inviteCode: newInviteCode() }),
  );
}

export function cancelGame(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", (tx, game, host) =>
    markCancelled(tx, game, services.now(), host.index),
  );
}

export function startGame(services: Services, userId: string, gameId: string): Promise<string> {
  return changeLobby(services, userId, gameId, "host", (tx, game) => begin(services, tx, game, userId));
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
    await showLobby(tx, game);
    return gameId;
  });
}

function checkOpen({ status }: Game): void {
  if (status !== "OPEN") throw new Refusal(status === "CANCELLED" ? "gameCancelled" : "gameStarted");
}
