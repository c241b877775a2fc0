import type { CardSet } from "../cards/card-set";
import type { AdvantageCard } from "../cards/schema/card";
import type { CardId } from "../cards/schema/terms";
import type { Moment, Question } from "./prompt";

/** A kind of moment, or any other kind of question. */
type Occasion = Moment["on"] | Exclude<Question["kind"], "moment">;
type Shortlist = ReadonlyMap<CardId, AdvantageCard>;

const shortlists = new WeakMap<CardSet, Map<Occasion, Shortlist>>();

function suits(card: AdvantageCard, occasion: Occasion): boolean {
  if (card.form !== "instant") return occasion === "reset";
  if (card.timing !== "interruption") return card.timing === (occasion === "fight" ? "combat" : occasion);
  // A trap that springs is also a play.
  return card.answers?.some(({ on }) => on === occasion || (on === "play" && occasion === "trap")) ?? true;
}

/** The advantages whose timing could suit a question. No other is worth checking, and most hands hold none. */
export function shortlistFor(set: CardSet, question: Question): Shortlist {
  const occasion = question.kind === "moment" ? question.moment.on : question.kind;
  let byOccasion = shortlists.get(set);
  if (!byOccasion) {
    byOccasion = new Map();
    shortlists.set(set, byOccasion);
  }
  let shortlist = byOccasion.get(occasion);
  if (!shortlist) {
    shortlist = new Map(set.advantages.filter((card) => suits(card, occasion)).map((card) => [card.id, card]));
    byOccasion.set(occasion, shortlist);
  }
  return shortlist;
}
