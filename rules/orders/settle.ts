import type { CardSet } from "../cards/card-set";
import { openPrompts } from "../engine/asking";
import { applyInPlace, type Progressed } from "../engine/engine";
import { Game, type Hooks } from "../engine/game";
import type { Input, Prompt } from "../engine/prompt";
import { cloneState, type GameState } from "../engine/state";

/** The engine asks from public facts, so a seat can be asked when its hidden hand leaves it nothing to decide. */
export function forcedAnswer(prompt: Prompt): Input | null {
  if (prompt.options.length > prompt.min) return null;
  return { seat: prompt.seat, promptId: prompt.id, optionIds: prompt.options.map(({ id }) => id) };
}

/** Answers every prompt that needs nobody, until one does. `inputs` are those answers, in order. */
export function settle(set: CardSet, state: GameState, hooks: Hooks = {}): Progressed & { inputs: Input[] } {
  const game = new Game(set, cloneState(state), hooks);
  const inputs: Input[] = [];
  for (;;) {
    // Answers to simultaneous prompts never make each other stale.
    const forced = openPrompts(game).flatMap((prompt) => forcedAnswer(prompt) ?? []);
    if (forced.length === 0) return { state: game.state, happenings: game.happenings, inputs };
    for (const input of forced) {
      const refusal = applyInPlace(game, input);
      if (refusal) throw new Error(`An offered pick was refused: ${refusal}`);
      inputs.push(input);
    }
  }
}
