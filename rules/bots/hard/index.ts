import type { CardSet } from "../../cards/card-set";
import type { Prompt } from "../../engine/prompt";
import type { View } from "../../engine/view";
import { chooseNormal, rateOptions } from "../normal";
import type { Random } from "../random";
import { shortlist } from "./candidates";
import { type Effort, search } from "./search";

const EFFORT: Effort = { playouts: 1100, trust: 0.006 };

/** Weighs the options that `normal` likes best by playing them out in worlds that fit the view. */
export function chooseHard(
  set: CardSet,
  view: View,
  prompt: Prompt,
  random: Random,
  effort: Effort = EFFORT,
): string[] {
  if (prompt.min !== 1) return chooseNormal(set, view, prompt, random);
  const options = shortlist(view, prompt, rateOptions(set, view, prompt, random));
  return options.length > 1 ? search(set, view, prompt, options, random, effort) : options.map(({ id }) => id);
}
