import { chooseOptions, seededRandom } from "../../bots";
import { applyInPlace, createGame, prompts } from "../../engine/engine";
import { Game } from "../../engine/game";
import { viewFor } from "../../engine/view";
import { forcedAnswer } from "../../orders/settle";
import { Recorder } from "../../record/recorder";
import { seedOf } from "../../testing/layout";

/** The record of a whole game between normal bots, who keep their rerolls and escapes for bad dice. */
export function botRecord(set, players: number, seed: number) {
  const recorder = new Recorder(set, null);
  const random = seededRandom(seed);
  const { state } = createGame(set, { players, seed: seedOf(seed) }, recorder);
  const game = new Game(set, state, recorder);
  while (state.phase !== "over") {
    const [prompt] = prompts(set, state);
    const { seat, id: promptId } = prompt;
    const input = forcedAnswer(prompt) ?? {
      seat,
      promptId,
      optionIds: chooseOptions(set, viewFor(set, state, seat), random),
    };
    const refusal = applyInPlace(game, input);
    if (refusal) throw new Error(`A bot's answer was refused as ${refusal}`);
  }
  return recorder.finish(state);
}
