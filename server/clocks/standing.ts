// Who is still at a table. All of it is public.
import { type Game, people, type Seat, type Wait } from "../games/game";

/** The people who play their own seats. They alone have a say in proposals. */
export function present(game: Game): Seat[] {
  return game.seats.filter(({ controller }) => controller === "person");
}

/** The people who play, or may yet come back. */
export function contenders(game: Game): Seat[] {
  return people(game.seats).filter(({ cover }) => cover !== "resigned");
}

/** Bots stand still in a pause, and when there is nobody to play for. */
export function botsMayMove(game: Game): boolean {
  return !game.pausedAt && present(game).length > 0;
}

/** The only kind of wait that another player may learn of, by a field or by a refusal. */
export function publicWait(game: Game, seat: Seat): Wait | undefined {
  return game.waits.find((wait) => wait.seat === seat.index && !wait.isPrivate);
}
