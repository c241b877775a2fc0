import type { CardSet } from "../cards/card-set";
import type { Choice } from "../engine/prompt";
import type { View } from "../engine/view";
import type { Random } from "./random";

export { type Random, randomOptions, seededRandom } from "./random";

const PREFERRED: Choice["do"][] = ["reveal", "attempt", "recruit", "draw", "explore", "steal", "move"];

/** The option ids that a bot picks for `view.prompt`. */
export function chooseOptions(_set: CardSet, view: View, random: Random): string[] {
  const { prompt } = view;
  if (!prompt) throw new Error("The bot has no prompt to answer");
  for (const verb of PREFERRED) {
    const fitting = prompt.options.filter(({ choice }) => choice.do === verb);
    const option = fitting[Math.floor(random() * fitting.length)];
    if (option) return [option.id];
  }
  return [...prompt.defaultIds];
}
