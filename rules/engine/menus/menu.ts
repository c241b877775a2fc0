import type { CardId } from "../../cards/schema/terms";
import { distinct } from "../lists";
import type { Asked, Choice } from "../prompt";

/** One prompt's worth of a question. */
export interface Menu {
  question: Asked;
  choices: Choice[];
  /** How many to pick, if not one. */
  count?: number;
}

export const PASS: Choice = { do: "pass" };
export const BACK: Choice = { do: "back" };

/** One choice for each different card. */
export function cardChoices(verb: "discard" | "pickCard" | "give" | "attempt", cards: readonly CardId[]): Choice[] {
  return distinct(cards).map((card) => ({ do: verb, card }));
}
