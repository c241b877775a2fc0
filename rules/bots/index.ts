import type { CardSet } from "../cards/card-set";
import type { View } from "../engine/view";
import type { Random } from "./random";
import { scorer } from "./scoring";
import { readSituation } from "./situation";

export { type Random, randomOptions, seededRandom } from "./random";

/** Too small to outweigh a real difference in worth. */
const TIE_BREAK = 1e-4;

/** The option ids that a bot picks for `view.prompt`. It knows nothing but the set and its own view. */
export function chooseOptions(set: CardSet, view: View, random: Random): string[] {
  const { prompt } = view;
  if (!prompt) throw new Error("The bot has no prompt to answer");
  if (prompt.options.length <= prompt.min) return prompt.options.map(({ id }) => id);
  const score = scorer(readSituation(set, view, prompt.seat), prompt.question, random);
  return prompt.options
    .map(({ id, choice }) => ({ id, score: score(choice) + random() * TIE_BREAK }))
    .sort((a, b) => b.score - a.score)
    .slice(0, prompt.min)
    .map(({ id }) => id);
}
