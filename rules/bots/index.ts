import type { CardSet } from "../cards/card-set";
import type { Prompt } from "../engine/prompt";
import type { View } from "../engine/view";
import { chooseEasy } from "./easy";
import { chooseHard } from "./hard";
import { chooseNormal } from "./normal";
import type { Random } from "./random";

export { type Random, randomOptions, seededRandom } from "./random";

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

const BOTS: Record<BotLevel, (set: CardSet, view: View, prompt: Prompt, random: Random) => string[]> = {
  easy: chooseEasy,
  normal: chooseNormal,
  hard: chooseHard,
};

/** The option ids that a bot picks for `view.prompt`. It knows nothing but the set and its own view. */
export function chooseOptions(set: CardSet, view: View, random: Random, level: BotLevel = "normal"): string[] {
  const { prompt } = view;
  if (!prompt) throw new Error("The bot has no prompt to answer");
  if (prompt.options.length <= prompt.min) return prompt.options.map(({ id }) => id);
  return BOTS[level](set, view, prompt, random);
}
