import type { Db } from "../../db";
import { MIN_PLAYERS } from "../../rules";
import { announce } from "../notifications/announce";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { type Game, loadGame } from "./game";
import { deal } from "./play";
import { updateGame, updateSeat } from "./seats";

/** Drops an open game's empty seats, and deals. `userId` did it, and so needs no telling. */
export async function begin(services: Services, tx: Db, game: Game, userId: string): Promise<void> {
  if (game.seats.length < MIN_PLAYERS) throw new Refusal("tooFewPlayers");
  for (const [index, seat] of game.seats.entries()) {
    if (seat.index !== index) await updateSeat(tx, seat, { index });
  }
  await updateGame(tx, game, { status: "PLAYING", seatCount: game.seats.length, startedAt: services.now() });
  const started = await loadGame(tx, game.id);
  const by = started.seats.find(({ ownerId }) => ownerId === userId)?.index ?? null;
  await announce(tx, started, [{ kind: "GAME_STARTED", by }], services.now());
  await deal(services, tx, started);
}
