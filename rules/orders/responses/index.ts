import type { CardSet } from "../../cards/card-set";
import type { View } from "../../engine/view";
import type { HabitNote } from "../habit-notes";
import type { Orders } from "../orders";

/** The answer to one prompt. A chain takes several, of which one at most has a note. */
export interface Reply {
  optionIds: string[];
  note: HabitNote | null;
}

/**
 * What habits, stances and bluffing say to the open prompt of `view`, or null if its owner must be asked.
 * Call it for every prompt that no plan answers, each step of a chain included. It gives forced answers too, and
 * holds them back for a seat that bluffs, so a seat with orders must not be given `forcedAnswer` as well.
 */
export function respond(_set: CardSet, view: View, orders: Orders): Reply | null {
  const { prompt } = view;
  if (!prompt || orders.bluff || prompt.options.length > prompt.min) return null;
  return { optionIds: prompt.options.map(({ id }) => id), note: null };
}

/** For a private wait whose time has run out. Call it again for each prompt until the seat's answer is whole. */
export function answerUnattended(_set: CardSet, view: View, _orders: Orders): Reply {
  const { prompt } = view;
  if (!prompt) throw new Error("There is no prompt to answer");
  const cards = prompt.options.flatMap(({ choice }) =>
    choice.do === "play" || choice.do === "use" ? choice.card : [],
  );
  return { optionIds: [...prompt.defaultIds], note: { type: "momentMissed", question: prompt.question, cards } };
}
