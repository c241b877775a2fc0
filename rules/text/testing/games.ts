import { randomOptions, seededRandom } from "../../bots/random";
import type { CardSet } from "../../cards/card-set";
import { apply, createGame, prompts } from "../../engine/engine";
import type { GameEvent } from "../../engine/events";
import type { Prompt } from "../../engine/prompt";

/** Every prompt of a random game, and every event in both its public and its secret form. */
export function* randomGame(set: CardSet, players: number, seed: number): Generator<Prompt | GameEvent> {
  const random = seededRandom(seed);
  let { state, happenings } = createGame(set, { players, seed: seed.toString(16).padStart(64, "0") });
  for (;;) {
    yield* happenings.flatMap(({ event, secret }) => (secret ? [event, secret.event] : [event]));
    const [prompt] = prompts(set, state);
    if (!prompt) return;
    yield prompt;
    const applied = apply(set, state, {
      seat: prompt.seat,
      promptId: prompt.id,
      optionIds: randomOptions(prompt, random),
    });
    if (!applied.ok) throw new Error(`An offered answer was refused: ${applied.refusal}`);
    ({ state, happenings } = applied);
  }
}
