// The bugs that a test has planted in a node, each in one game.
import { isDeepStrictEqual } from "node:util";
import type { GameState } from "../../../rules";

export interface Bug {
  /** "rules" throws whenever they are run, and "answer" only once they have moved the game on from `state`. */
  in: "rules" | "answer" | "view" | "clock";
  gameId: string;
  state: GameState;
}

const planted: Bug[] = JSON.parse(process.env.TEST_BUGS ?? "[]");

/** The rules know a game by its seed, and not by its id. */
export function trip(place: Bug["in"], state: GameState): void {
  const bug = planted.find((each) => each.in === place && each.state.seed === state.seed);
  if (!bug || (place === "answer" && isDeepStrictEqual(JSON.parse(JSON.stringify(state)), bug.state))) return;
  throw new TypeError(`A planted bug in the ${place}`);
}

/** Even a list of games shows their clocks. */
export function tripInClock(gameId: string): void {
  if (planted.some((bug) => bug.in === "clock" && bug.gameId === gameId))
    throw new TypeError("A planted bug in the clock");
}
