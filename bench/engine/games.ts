import { createHash } from "node:crypto";
import { apply, createGame, type GameState, type Input, type Prompt, prompts, viewFor } from "../../rules";
import { chooseOptions, seededRandom } from "../../rules/bots";
import { defaultSet } from "../../rules/cards/sets";
import { idOf } from "../../rules/engine/asking";
import { itemAt } from "../../rules/engine/lists";

export const PLAYERS = 4;

/** A whole game between normal bots, with every answer written down. */
export interface PlayedGame {
  seed: string;
  inputs: Input[];
  /** How many of them were real choices. */
  choices: number;
  end: GameState;
}

/** Whether two answers differ. Taking every option is no choice, and nor is picking among copies of one card. */
export function isRealChoice({ options, min }: Pick<Prompt, "options" | "min">): boolean {
  return options.length > min && new Set(options.map(({ choice }) => idOf(choice))).size > 1;
}

export function answered(state: GameState, input: Input): GameState {
  const applied = apply(defaultSet, state, input);
  if (!applied.ok) throw new Error(`The answer "${input.optionIds}" was refused as ${applied.refusal}`);
  return applied.state;
}

export function firstState(seed: string): GameState {
  return createGame(defaultSet, { players: PLAYERS, seed }).state;
}

/** The same number always gives the same game. `onChoice` sees the state at each real choice. */
export function playedGame(number: number, onChoice?: (state: GameState) => void): PlayedGame {
  const seed = createHash("sha256").update(`bench/${number}`).digest("hex");
  const random = seededRandom(seed);
  const inputs: Input[] = [];
  let choices = 0;
  let state = firstState(seed);
  while (state.phase !== "over") {
    const prompt = itemAt(prompts(defaultSet, state), 0);
    if (isRealChoice(prompt)) {
      choices++;
      onChoice?.(state);
    }
    const optionIds = chooseOptions(defaultSet, viewFor(defaultSet, state, prompt.seat), random);
    const input = { seat: prompt.seat, promptId: prompt.id, optionIds };
    inputs.push(input);
    state = answered(state, input);
  }
  return { seed, inputs, choices, end: state };
}
