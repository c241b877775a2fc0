import type { CardId } from "../cards/schema/terms";
import { discardTo, drawCard, takeDiscard } from "./decks";
import type { Game } from "./game";
import { without } from "./lists";
import type { Seat } from "./state";
import { hasHandRoom } from "./totals";

export function addToHand(game: Game, seat: Seat, card: CardId): void {
  const party = game.party(seat);
  party.hand = [...party.hand, card];
}

export function removeFromHand(game: Game, seat: Seat, card: CardId): void {
  const party = game.party(seat);
  party.hand = without(party.hand, card);
}

/** R1.5: drawing stops at the limit. */
export function drawAdvantages(game: Game, seat: Seat, count: number): void {
  const cards: CardId[] = [];
  while (cards.length < count && hasHandRoom(game, seat)) {
    const card = drawCard(game, "advantage");
    if (card === null) break;
    addToHand(game, seat, card);
    cards.push(card);
  }
  if (cards.length > 0) game.emitSecret({ type: "drew", seat, count: cards.length, cards: null }, [seat], { cards });
}

export function discardAdvantages(game: Game, seat: Seat, cards: readonly CardId[]): void {
  for (const card of cards) {
    removeFromHand(game, seat, card);
    discardTo(game, "advantage", card);
  }
  if (cards.length > 0) game.emit({ type: "discarded", seat, cards });
}

export function takeAdvantage(game: Game, seat: Seat, card: CardId, which: "newest" | "oldest"): void {
  takeDiscard(game, "advantage", card, which);
  addToHand(game, seat, card);
  game.emit({ type: "tookAdvantage", seat, card });
}

export function canSteal(game: Game, seat: Seat, from: Seat): boolean {
  return seat !== from && game.party(from).hand.length > 0 && hasHandRoom(game, seat);
}

export function steal(game: Game, seat: Seat, from: Seat): void {
  if (!canSteal(game, seat, from)) return;
  const card = game.pickCard("steals", game.party(from).hand);
  removeFromHand(game, from, card);
  addToHand(game, seat, card);
  game.emitSecret({ type: "stole", seat, from, card: null }, [seat, from], { card });
}

/** R2.6: a player has one organization and one faction at most. */
export function leaveAllegiance(game: Game, seat: Seat, form: "organization" | "faction"): void {
  const party = game.party(seat);
  const card = party[form];
  if (card === null) return;
  party[form] = null;
  discardTo(game, "advantage", card);
  game.emit({ type: "discarded", seat, cards: [card] });
}
