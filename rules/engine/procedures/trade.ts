import type { CardId } from "../../cards/schema/terms";
import type { TradeFrame } from "../frame";
import type { Game } from "../game";
import { addToHand, removeFromHand } from "../hand";
import type { Offer } from "../prompt";
import type { Seat } from "../state";
import { ask, cardsPicked, type Procedure } from "./procedure";

/** R6.5: the terms stay out of the frame, since only the two sides may know them. */
export function startTrade(game: Game, offer: Offer): void {
  const { from, to } = offer;
  game.state.offer = offer;
  game.push({ kind: "trade", from, to });
  game.emitSecret({ type: "offered", seat: from, to, offer: null }, [from, to], { offer });
}

/** Characters stay exhausted or nullified. */
function handOver(
  game: Game,
  from: Seat,
  to: Seat,
  advantages: readonly CardId[],
  characters: readonly CardId[],
): void {
  for (const card of advantages) {
    removeFromHand(game, from, card);
    addToHand(game, to, card);
  }
  const [giver, taker] = [game.party(from), game.party(to)];
  taker.characters = [...taker.characters, ...giver.characters.filter(({ card }) => characters.includes(card))];
  giver.characters = giver.characters.filter(({ card }) => !characters.includes(card));
}

function exchange(game: Game, offer: Offer, taken: readonly CardId[]): void {
  const { from, to, givenAdvantages: given, givenCharacters, askedCharacters: takenCharacters } = offer;
  handOver(game, from, to, given, givenCharacters);
  handOver(game, to, from, taken, takenCharacters);
  const moved = { givenCharacters, takenCharacters, givenCount: given.length, takenCount: taken.length };
  game.emitSecret({ type: "traded", seat: from, to, ...moved, advantages: null }, [from, to], {
    advantages: { given, taken },
  });
}

export const trade: Procedure<TradeFrame> = {
  run: (_game, { from, to }) => ask(to, { kind: "answerTrade", from }),

  answer(game, { from, to }, { choice, picks }) {
    const { offer } = game.state;
    game.state.offer = null;
    game.pop();
    if (offer && choice.do === "accept") exchange(game, offer, cardsPicked(picks));
    else game.emit({ type: "declined", seat: to, from });
  },
};
