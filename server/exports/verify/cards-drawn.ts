import type { Deck } from "../../../rules";
import { less, type Moment } from "./check";

export type ByDeck = Partial<Record<Deck, readonly string[]>>;

/** The cards that an event says came off the top of each deck. */
export function cardsDrawn({ event, table }: Moment): ByDeck {
  const guardians = (areas: readonly string[]): string[] =>
    areas.flatMap((area) => table.hidden.guardians.find((guardian) => guardian.area === area)?.card ?? []);
  switch (event.type) {
    case "drew":
      return { advantage: event.cards ?? [] };
    case "characterJoined":
      if (event.how === "legend") return { legend: [event.card] };
      return event.how === "recruit" || event.how === "lastLost" ? { character: [event.card] } : {};
    case "gameBegan":
      return { area: event.areas, encounter: guardians(event.areas) };
    case "sought":
      return { area: event.fromDiscards ? [] : [event.area], encounter: guardians([event.area]) };
    case "areaBroughtIn":
      return { encounter: guardians([event.area]) };
    case "met":
      return event.guards === null ? { encounter: [event.card] } : {};
    case "encounterIgnored":
      return event.why === "gone" ? { encounter: [event.card] } : {};
    default:
      return {};
  }
}

/** The cards that went under each deck: what a seat gave up at set-up, and legends that left a party. */
export function cardsReturned({ event, before, table }: Moment): ByDeck {
  if (event.type === "characterJoined" && event.how === "start") {
    const { hand = [], candidates = [] } = before.secrets[event.seat] ?? {};
    return { advantage: less(hand, table.secrets[event.seat]?.hand ?? []), character: less(candidates, [event.card]) };
  }
  const left = event.type === "discarded" ? event.cards : event.type === "characterFate" ? [event.card] : [];
  return { legend: left.filter((card) => table.hidden.decks.legend.includes(card)) };
}
