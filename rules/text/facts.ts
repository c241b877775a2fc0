import type { CardId } from "../cards/schema/terms";
import type { EventOf, Score } from "../engine/events";
import type { Offer } from "../engine/prompt";
import type { Names } from "./names";
import { die, type Phrase, t } from "./parts";

export function isTrap(names: Names, id: CardId): boolean {
  const card = names.set.card(id);
  return card.kind === "advantage" && card.form === "trap";
}

/** Whether the card is the creature, rather than a card that sets a foe. */
export function isCreature(names: Names, id: CardId): boolean {
  return "creatureKind" in names.set.card(id);
}

export function standingForm(names: Names, id: CardId): "organization" | "faction" {
  return names.set.advantage(id).form === "faction" ? "faction" : "organization";
}

export function isEmptyOffer({ givenAdvantages, givenCharacters, askedCharacters, askedAdvantages }: Offer): boolean {
  return givenAdvantages.length + givenCharacters.length + askedCharacters.length + askedAdvantages === 0;
}

/** "7 + 4 = 11" */
export function sum(score: Score): Phrase {
  return t`${score.value} + ${die(score.die)} = ${score.value + score.die}`;
}

/** What each side gave, with the advantages named where the reader saw them and counted where not. */
export function tradedGoods(event: EventOf<"traded">): [given: [CardId[], number], taken: [CardId[], number]] {
  const { givenCharacters, takenCharacters, advantages } = event;
  return [
    [[...givenCharacters, ...(advantages?.given ?? [])], advantages ? 0 : event.givenCount],
    [[...takenCharacters, ...(advantages?.taken ?? [])], advantages ? 0 : event.takenCount],
  ];
}
