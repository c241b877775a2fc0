import type { CardSet } from "../cards/card-set";
import { answerPrompt, openPrompts } from "./asking";
import { cloneState } from "./clone";
import type { Happening } from "./events";
import { Game, type Hooks } from "./game";
import { advance } from "./procedures";
import { deal, emptyState } from "./procedures/setup";
import type { Input, Prompt, Refusal } from "./prompt";
import type { GameState } from "./state";

export interface Progressed {
  state: GameState;
  happenings: Happening[];
}

export type Applied = ({ ok: true } & Progressed) | { ok: false; refusal: Refusal };

/** `seed` is 256 bits in hexadecimal. The game is over once `state.phase` is "over". */
export function createGame(set: CardSet, table: { players: number; seed: string }, hooks: Hooks = {}): Progressed {
  const game = new Game(set, emptyState(set, table.players, table.seed), hooks);
  deal(game);
  advance(game);
  return { state: game.state, happenings: game.happenings };
}

/** The open prompts, in turn order. A seat has one at most. */
export function prompts(set: CardSet, state: GameState): Prompt[] {
  return openPrompts(new Game(set, state));
}

/** Answers a prompt and runs the rules on to the next. `state` is left as it was. */
export function apply(set: CardSet, state: GameState, input: Input, hooks: Hooks = {}): Applied {
  const game = new Game(set, cloneState(state), hooks);
  const refusal = applyInPlace(game, input);
  return refusal ? { ok: false, refusal } : { ok: true, state: game.state, happenings: game.happenings };
}

/** For playouts. A refusal changes nothing. */
export function applyInPlace(game: Game, input: Input): Refusal | null {
  const refusal = answerPrompt(game, input);
  if (!refusal) advance(game);
  return refusal;
}
