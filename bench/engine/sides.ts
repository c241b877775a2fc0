import { deepStrictEqual, strictEqual } from "node:assert";
import type { GameState } from "../../rules";
import { sum } from "../../tools/simulate/statistics";
import type { PeerGame, PeerState } from "../peer/game";
import { loadPeer } from "../peer/load";
import { answered, firstState, PLAYERS, type PlayedGame } from "./games";

/** One pass of work, which gives the answers to count and a check to run once the clock has stopped. */
export type Side = () => { answers: number; check(): void };

/** Plays the games again from their seeds. Dealing and forced answers take time, and are not counted. */
export function ourSide(games: readonly PlayedGame[]): Side {
  const answers = sum(games.map(({ choices }) => choices));
  const expected = games.map(({ end }) => end);
  return () => {
    const ends = games.map(({ seed, inputs }): GameState => inputs.reduce(answered, firstState(seed)));
    return { answers, check: () => deepStrictEqual(ends, expected) };
  };
}

interface Match {
  G: PeerState;
  ctx: { currentPlayer: string };
}

interface Internals {
  InitializeGame(options: { game: PeerGame; numPlayers: number }): Match;
  CreateGameReducer(options: { game: PeerGame }): (match: Match, action: object) => Match;
}

/** The reducer alone, as the peer's server calls it, with no store, view or log around it. */
export function peerSide(game: PeerGame, moves: number): Side {
  const { InitializeGame, CreateGameReducer } = loadPeer<Internals>("boardgame.io/internal");
  const reduce = CreateGameReducer({ game });
  const first = InitializeGame({ game, numPlayers: PLAYERS });
  return () => {
    let match = first;
    for (let move = 0; move < moves; move++) {
      match = reduce(match, {
        type: "MAKE_MOVE",
        payload: { type: "play", args: [], playerID: match.ctx.currentPlayer },
      });
    }
    return { answers: moves, check: () => strictEqual(match.G.moves, moves, "The peer refused a move.") };
  };
}
