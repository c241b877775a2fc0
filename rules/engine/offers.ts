import type { CardId } from "../cards/schema/terms";
import { isLegend } from "./characters";
import type { Game } from "./game";
import { distinct, without } from "./lists";
import type { Choice, Offer } from "./prompt";
import type { Seat } from "./state";
import { handLimit, PARTY_LIMIT } from "./totals";

// R6.5. An offer is built one card at a time, and only additions that can still end in a legal offer are shown.

export function offerOf(game: Game, from: Seat, to: Seat, picks: readonly Choice[]): Offer {
  const given: CardId[] = [];
  const asked: (CardId | null)[] = [];
  for (const pick of picks) {
    if (pick.do === "give") given.push(pick.card);
    else if (pick.do === "request") asked.push(pick.card);
  }
  return {
    from,
    to,
    givenAdvantages: given.filter((card) => game.set.card(card).kind === "advantage"),
    givenCharacters: given.filter((card) => game.set.card(card).kind !== "advantage"),
    askedCharacters: asked.filter((card) => card !== null),
    askedAdvantages: asked.filter((card) => card === null).length,
  };
}

function tradeable(game: Game, seat: Seat, except: readonly CardId[]): CardId[] {
  const cards = game.party(seat).characters.map(({ card }) => card);
  return cards.filter((card) => !isLegend(game, card) && !except.includes(card));
}

/** One kind of card in an offer: what the proposer gains so far, what it may gain, and what each side has left. */
interface Balance {
  gain: number;
  least: number;
  most: number;
  leftToGive: number;
  leftToAsk: number;
}

function characterBalance(game: Game, offer: Offer): Balance {
  const own = game.party(offer.from).characters.length;
  const theirs = game.party(offer.to).characters.length;
  return {
    gain: offer.askedCharacters.length - offer.givenCharacters.length,
    least: Math.max(1 - own, theirs - PARTY_LIMIT),
    most: Math.min(PARTY_LIMIT - own, theirs - 1),
    leftToGive: tradeable(game, offer.from, offer.givenCharacters).length,
    leftToAsk: tradeable(game, offer.to, offer.askedCharacters).length,
  };
}

function advantageBalance(game: Game, offer: Offer): Balance {
  const size = (seat: Seat): number => game.party(seat).hand.length;
  const room = (seat: Seat): number => Math.max(0, handLimit(game, seat) - size(seat));
  return {
    gain: offer.askedAdvantages - offer.givenAdvantages.length,
    least: -room(offer.to),
    most: room(offer.from),
    leftToGive: size(offer.from) - offer.givenAdvantages.length,
    leftToAsk: size(offer.to) - offer.askedAdvantages,
  };
}

function canGive({ gain, least, leftToGive, leftToAsk }: Balance): boolean {
  return leftToGive > 0 && gain - 1 + leftToAsk >= least;
}

function canAsk({ gain, most, leftToGive, leftToAsk }: Balance): boolean {
  return leftToAsk > 0 && gain + 1 - leftToGive <= most;
}

export function isLegalOffer(game: Game, offer: Offer): boolean {
  const cards = offer.givenAdvantages.length + offer.givenCharacters.length + offer.askedCharacters.length;
  const balances = [characterBalance(game, offer), advantageBalance(game, offer)];
  return cards + offer.askedAdvantages > 0 && balances.every(({ gain, least, most }) => gain >= least && gain <= most);
}

export function additionsTo(game: Game, offer: Offer): Choice[] {
  const characters = characterBalance(game, offer);
  const advantages = advantageBalance(game, offer);
  const hand = offer.givenAdvantages.reduce<readonly CardId[]>(without, game.party(offer.from).hand);
  const gifts = [
    ...(canGive(advantages) ? distinct(hand) : []),
    ...(canGive(characters) ? tradeable(game, offer.from, offer.givenCharacters) : []),
  ];
  const requests = [
    ...(canAsk(advantages) ? [null] : []),
    ...(canAsk(characters) ? tradeable(game, offer.to, offer.askedCharacters) : []),
  ];
  return [
    ...gifts.map((card): Choice => ({ do: "give", card })),
    ...requests.map((card): Choice => ({ do: "request", card })),
  ];
}

function atMarket(game: Game, seat: Seat): boolean {
  const { area, lostTurn } = game.party(seat);
  return area !== null && game.set.area(area).trade && !lostTurn;
}

/** R6.4, R1.8 */
export function canTrade(game: Game, from: Seat, to: Seat): boolean {
  if (!atMarket(game, from) || !atMarket(game, to)) return false;
  const empty = offerOf(game, from, to, []);
  const canAdd = (balance: Balance): boolean => canGive(balance) || canAsk(balance);
  return canAdd(characterBalance(game, empty)) || canAdd(advantageBalance(game, empty));
}
