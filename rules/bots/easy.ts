import type { CardSet } from "../cards/card-set";
import { isPlay } from "../engine/plays";
import type { Asked, Prompt } from "../engine/prompt";
import type { View } from "../engine/view";
import { chooseNormal, rateOptions } from "./normal";
import type { Random } from "./random";

/** How far, in worth, it may misjudge an option: enough to take a fair one for the best, and not a foolish one. */
const BLUR = 4;
/** How often it overlooks that it could play a card. */
const FORGETFUL = 0.35;

/** In a chain it keeps to its first pick's purpose, or it could go back and forth for ever. */
const LOOSE: readonly Asked["kind"][] = ["keepCharacter", "giveUpAdvantage", "movement", "reward", "fight", "moment"];

/** Judges as `normal` does, through a blur, and now and then forgets its hand. */
export function chooseEasy(set: CardSet, view: View, prompt: Prompt, random: Random): string[] {
  if (!LOOSE.includes(prompt.question.kind)) return chooseNormal(set, view, prompt, random);
  const forgets = random() < FORGETFUL;
  return rateOptions(set, view, prompt, random)
    .filter(({ choice }) => !(forgets && isPlay(choice)))
    .map(({ id, choice, score }) => ({ id, score: score + (choice.do === "pass" ? 0 : BLUR * random()) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, prompt.min)
    .map(({ id }) => id);
}
