import type { Fate } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import { discardTo, drawCard, takeDiscard } from "./decks";
import type { EventOf } from "./events";
import type { Game } from "./game";
import type { Member, Seat } from "./state";
import { PARTY_LIMIT } from "./totals";

export function isLegend(game: Game, card: CardId): boolean {
  return game.set.card(card).kind === "legend";
}

export function hasPartyRoom(game: Game, seat: Seat): boolean {
  return game.party(seat).characters.length < PARTY_LIMIT;
}

export function hasCharacter(game: Game, seat: Seat, card: CardId): boolean {
  return game.party(seat).characters.some((member) => member.card === card);
}

/** R1.3: characters join ready. */
export function joinParty(game: Game, seat: Seat, card: CardId, how: EventOf<"characterJoined">["how"]): void {
  const party = game.party(seat);
  party.characters = [...party.characters, { card, exhausted: false, nullified: false }];
  game.emit({ type: "characterJoined", seat, card, how });
}

/** R7.6, R7.7 */
export function recruit(game: Game, seat: Seat, deck: "character" | "legend"): void {
  const card = hasPartyRoom(game, seat) ? drawCard(game, deck) : null;
  if (card !== null) joinParty(game, seat, card, deck === "legend" ? "legend" : "recruit");
}

export function changeCharacter(game: Game, seat: Seat, card: CardId, change: Partial<Omit<Member, "card">>): void {
  const party = game.party(seat);
  party.characters = party.characters.map((member) => {
    if (member.card !== card) return member;
    const { exhausted = member.exhausted, nullified = member.nullified } = change;
    return { card, exhausted, nullified };
  });
}

/** R7.7: a legend goes under its deck. */
export function discardCharacter(game: Game, seat: Seat, card: CardId): void {
  const party = game.party(seat);
  party.characters = party.characters.filter((member) => member.card !== card);
  if (isLegend(game, card)) game.state.decks.legend = [...game.state.decks.legend, card];
  else discardTo(game, "character", card);
}

/** R1.7. R3.4 leaves a character for every party, so the discards hold one when the deck gives none. */
export function replaceLastCharacter(game: Game, seat: Seat): void {
  const { state } = game;
  let card = drawCard(game, "character");
  if (card === null) {
    card = game.pickCard("decks", state.discards.character);
    takeDiscard(game, "character", card);
    state.castoffs = state.castoffs.filter((castoff) => castoff.card !== card);
  }
  joinParty(game, seat, card, "lastLost");
}

const CAN_MEET: Record<Fate, (member: Member) => boolean> = {
  exhaust: ({ exhausted }) => !exhausted,
  ready: ({ exhausted }) => exhausted,
  nullify: ({ nullified }) => !nullified,
  kill: () => true,
};

/** The characters that this fate would change. */
export function exposedTo(game: Game, seat: Seat, fate: Fate): CardId[] {
  return game
    .party(seat)
    .characters.filter(CAN_MEET[fate])
    .map(({ card }) => card);
}

export function meetFate(game: Game, seat: Seat, cards: readonly CardId[], fate: Fate): void {
  if (fate === "kill") {
    for (const card of cards.toReversed()) game.push({ kind: "death", seat, card, step: "announce", stopped: false });
    return;
  }
  for (const card of cards) {
    changeCharacter(game, seat, card, fate === "nullify" ? { nullified: true } : { exhausted: fate === "exhaust" });
    game.emit({ type: "characterFate", seat, card, fate });
  }
}
