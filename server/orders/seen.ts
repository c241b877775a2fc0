import type { Db } from "../../db";
import { type Game, loadGame, lockGame, seatOf } from "../games/game";
import { createLoaders } from "../games/loaders";
import { logLengthFor } from "../games/log";
import { writeSeats } from "../games/writes";
import { topics } from "../hub";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { unseen } from "./recap";

/** Moves a seat's mark on to `upTo` lines of its log, or to the end. It never moves back. */
export async function markSeen(
  services: Services,
  userId: string,
  gameId: string,
  upTo?: number | null,
): Promise<void> {
  if (upTo && upTo < 0) throw new Refusal("badLineCount", "upTo");
  /** Returns false if the game has changed since it was read. */
  async function mark(db: Db, game: Game): Promise<boolean> {
    const seat = seatOf(game, userId);
    const seenLines = Math.min(upTo ?? Infinity, logLengthFor(game, seat));
    if (seenLines <= seat.seenLines) return true;
    // The view changes only if it had a recap.
    const { lines } = await unseen(createLoaders(db), await services.cardSets.get(db, game.cardSetId), game, seat);
    const marked = { ...seat, seenLines, version: seat.version + Math.min(lines.length, 1) };
    const seats = game.seats.map((each) => (each === seat ? marked : each));
    return writeSeats(db, game, seats, lines.length > 0 ? [topics.view(gameId, userId)] : []);
  }
  // Every open table does this soon after a move, so like a move it first tries with no lock.
  if (await mark(services.db, await loadGame(services.db, gameId))) return;
  await services.transaction(async (tx) => mark(tx, await lockGame(tx, gameId)));
}
