import type { CardSet } from "../cards/card-set";
import type { Option, Prompt } from "../engine/prompt";
import type { View } from "../engine/view";
import type { Random } from "./random";
import { scorer } from "./scoring";
import { readSituation } from "./situation";

/** Too small to outweigh a real difference in worth. */
const TIE_BREAK = 1e-4;

export type Rated = Option & { score: number };

/** The options of the view's prompt, best first. Passing scores 0, and an average advantage is worth 1. */
export function rateOptions(set: CardSet, view: View, prompt: Prompt, random: Random): Rated[] {
  const score = scorer(readSituation(set, view, prompt.seat), prompt.question, random);
  return prompt.options
    .map(({ id, choice }) => ({ id, choice, score: score(choice) + random() * TIE_BREAK }))
    .sort((a, b) => b.score - a.score);
}

export function chooseNormal(set: CardSet, view: View, prompt: Prompt, random: Random): string[] {
  return rateOptions(set, view, prompt, random)
    .slice(0, prompt.min)
    .map(({ id }) => id);
}
