import type { GameState } from "../../rules";
import { itemAt } from "../../rules/engine/lists";
import { playedGame } from "../engine/games";

const SAMPLE_GAMES = 5;

/** To the peer, one of our states is only data of the right size and shape. */
export type PeerState = GameState & { moves: number };

/** The part of boardgame.io's `Game` that is used here. Its own types are there only once it is installed. */
export interface PeerGame {
  name: string;
  minPlayers: number;
  maxPlayers: number;
  disableUndo: boolean;
  setup(): PeerState;
  turn: { minMoves: number; maxMoves: number };
  moves: { play(context: { G: PeerState; playerID: string }): void };
  playerView(context: { G: PeerState; playerID: string | null }): object;
}

/** Our state of median size, as JSON, over every real choice in a few four-player games. */
export function typicalState(): string {
  const states: string[] = [];
  for (let number = 0; number < SAMPLE_GAMES; number++)
    playedGame(number, (state) => states.push(JSON.stringify(state)));
  states.sort((a, b) => a.length - b.length);
  return itemAt(states, Math.floor(states.length / 2));
}

/** Four players take turns for ever at one move, `play`, which has no arguments and only counts. */
export function trivialGame(state: string = typicalState()): PeerGame {
  return {
    name: "trivial",
    minPlayers: 4,
    maxPlayers: 4,
    // Ours has no undo either, and with it the peer would store a second copy of the state.
    disableUndo: true,
    setup: () => ({ ...JSON.parse(state), moves: 0 }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      play({ G, playerID }) {
        G.moves++;
        itemAt(G.parties, Number(playerID)).asked++;
      },
    },
    playerView: ({ G: { seed, decks, final, parties, ...open }, playerID }) => ({
      ...open,
      parties: parties.map((party, seat) =>
        String(seat) === playerID ? party : { ...party, hand: party.hand.length, secretMissions: null },
      ),
    }),
  };
}
