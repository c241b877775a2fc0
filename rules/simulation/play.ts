import type { CardSet } from "../cards/card-set";
import { openPrompt, openQuestion } from "../engine/asking";
import { applyInPlace, createGame, type Progressed } from "../engine/engine";
import { Game } from "../engine/game";
import { itemAt } from "../engine/lists";
import type { Input, Prompt } from "../engine/prompt";
import type { GameState } from "../engine/state";
import { type View, viewFor } from "../engine/view";
import { forcedAnswer } from "../orders/settle";

/** Picks option ids for the prompt of the seat whose view this is. */
export type Chooser = (view: View, prompt: Prompt) => string[];

/** Sees each real choice before it is applied. The state changes afterwards, so it must not be kept. */
export type Watcher = (decision: { state: GameState; view: View; optionIds: string[] }) => void;

/** Far more than any game needs, so reaching it means a loop. */
const MOST_ANSWERS = 100_000;

function nextPrompt(game: Game): Prompt {
  for (const seat of openQuestion(game.state)?.seats ?? []) {
    const prompt = openPrompt(game, seat);
    if (prompt) return prompt;
  }
  throw new Error("The game is not over, and asks nobody anything");
}

/** Plays a whole game in place, with one chooser for each seat. */
export function playGame(set: CardSet, seed: string, choosers: readonly Chooser[], watch?: Watcher): Progressed {
  const { state, happenings } = createGame(set, { players: choosers.length, seed });
  const game = new Game(set, state);
  const chosenAnswer = (prompt: Prompt): Input => {
    const view = viewFor(set, state, prompt.seat);
    const optionIds = itemAt(choosers, prompt.seat)(view, prompt);
    watch?.({ state, view, optionIds });
    return { seat: prompt.seat, promptId: prompt.id, optionIds };
  };
  for (let answers = 0; state.phase !== "over"; answers++) {
    if (answers === MOST_ANSWERS) throw new Error(`The game had not ended after ${MOST_ANSWERS} answers`);
    const prompt = nextPrompt(game);
    const input = forcedAnswer(prompt) ?? chosenAnswer(prompt);
    const refusal = applyInPlace(game, input);
    if (refusal) throw new Error(`The answer "${input.optionIds}" was refused as ${refusal}`);
  }
  return { state, happenings: [...happenings, ...game.happenings] };
}
