// A turn that goes on in private is charged just as one that ends, so that no bank tells who was asked.
import { isDeepStrictEqual } from "node:util";
import { type GameState, isPrivateWait } from "../../rules";
import { type Game, type Seat, stateOf, type Wait } from "../games/game";
import { stopped } from "./timer";

/**
 * Whether the time of a wait that stays open starts afresh. It goes by public facts alone, which the picks of a chain
 * never change: going back and forth in one gains no time. `hasNews` is whether the log grew.
 */
export function hasMovedOn(game: Game, after: GameState, hasNews: boolean): boolean {
  if (!game.snapshot) return true;
  const before = stateOf(game.snapshot);
  if (isPrivateWait(after)) return hasNews || !isDeepStrictEqual(before.stack, after.stack);
  const isNewTurn = before.round !== after.round || before.phase !== after.phase || before.turn !== after.turn;
  // With no clock the timer counts silent days, and a move within the turn ends those too.
  return isNewTurn || (!game.clock && hasNews && after.phase !== "setup");
}

/** The seats, once the public waits among `over` are charged to their banks and the increment is added. */
export function charged(game: Game, over: Wait[], until: Date): Seat[] {
  const { clock } = game;
  return game.seats.map((seat) => {
    const turn = over.find((wait) => wait.seat === seat.index && !wait.isPrivate);
    if (!clock || !turn || !seat.ownerId) return seat;
    return { ...seat, bankMs: Math.min(stopped(game, turn, until).leftMs + clock.incrementMs, clock.capMs) };
  });
}
