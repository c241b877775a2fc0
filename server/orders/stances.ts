import { type CardId, type CardSet, type Table, type Timing, timingOf } from "../../rules";
import { powersOf } from "../../rules/cards/contents";

function isResponse(timing: Timing): boolean {
  return timing === "interruption" || timing === "combat";
}

function hasResponseAbility(set: CardSet, id: CardId): boolean {
  return powersOf(set.card(id)).abilities.some(({ timing }) => isResponse(timing));
}

/** Whether a card, or an ability of it, interrupts or is used in a fight. The id may be anything. */
export function takesStance(set: CardSet, id: string): boolean {
  const card = set.cards.find((each) => each.id === id);
  if (!card) return false;
  return (card.kind === "advantage" && isResponse(timingOf(card))) || hasResponseAbility(set, id);
}

/** The cards that a seat holds or has in play to which a stance applies, each once. */
export function stanceCards(set: CardSet, { open, secrets }: Table, seat: number): CardId[] {
  const party = open.parties[seat];
  const held = [
    ...(secrets[seat]?.hand ?? []),
    ...(party?.characters.map(({ card }) => card) ?? []),
    ...(party?.missions.flatMap(({ card, completed }) => (completed ? card : [])) ?? []),
    ...[party?.organization, party?.faction].flatMap((card) => card ?? []),
  ];
  return [...new Set(held)].filter((card) => takesStance(set, card));
}
