import { cardWorth } from "../../bots/cards";
import { scorer } from "../../bots/scoring";
import type { Situation } from "../../bots/situation";
import type { CardId } from "../../cards/schema/terms";
import type { Choice, Option } from "../../engine/prompt";

// The details that an order leaves open are judged as the `normal` bot would, with no chance in it.

/** Stands in for chance. It is high enough that the bot proposes no trade. */
export const steady = (): number => 0.99;

/** The best of the open prompt's options that fit. */
export function bestOption(s: Situation, fits: (choice: Choice) => boolean): Option | null {
  const { prompt } = s.view;
  if (!prompt) return null;
  const score = scorer(s, prompt.question, steady);
  const rated = prompt.options
    .filter(({ choice }) => fits(choice))
    .map((option) => ({ option, worth: score(option.choice) }));
  return rated.sort((a, b) => b.worth - a.worth)[0]?.option ?? null;
}

/** The hand, in the order in which to part with it. The `kept` cards come last. */
export function leastUseful(s: Situation, kept: readonly CardId[]): CardId[] {
  const { hand } = s.me;
  const isKept = (card: CardId, at: number): boolean =>
    hand.slice(0, at).filter((each) => each === card).length < kept.filter((each) => each === card).length;
  return hand
    .map((card, at) => ({ card, kept: Number(isKept(card, at)), worth: cardWorth(s, card) }))
    .sort((a, b) => a.kept - b.kept || a.worth - b.worth)
    .map(({ card }) => card);
}
