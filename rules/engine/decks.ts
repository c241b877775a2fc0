import type { Deck } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { Game } from "./game";
import type { Pile } from "./state";

function withPile<Value>(piles: Readonly<Record<Pile, Value>>, pile: Pile, value: Value): Record<Pile, Value> {
  const { character, area, advantage, encounter } = piles;
  const changed = { character, area, advantage, encounter };
  changed[pile] = value;
  return changed;
}

function setPile({ state }: Game, pile: Pile, cards: readonly CardId[], fresh: number): void {
  state.discards = withPile(state.discards, pile, cards);
  state.fresh = withPile(state.fresh, pile, fresh);
}

/** The discards from before this phase. */
export function settledDiscards({ state }: Game, pile: Pile): CardId[] {
  return state.discards[pile].slice(0, state.discards[pile].length - state.fresh[pile]);
}

/** R1.6. Leaving out this phase's discards is what keeps a chain of draws finite. */
function reshuffle(game: Game, pile: Pile): void {
  const { state } = game;
  const settled = settledDiscards(game, pile);
  if (settled.length === 0) return;
  state.decks[pile] = game.shuffled(settled);
  setPile(game, pile, state.discards[pile].slice(settled.length), state.fresh[pile]);
  game.emit({ type: "reshuffled", pile });
}

export function drawCard(game: Game, deck: Deck): CardId | null {
  const { decks } = game.state;
  if (decks[deck].length === 0 && (deck === "character" || deck === "advantage" || deck === "encounter")) {
    reshuffle(game, deck);
  }
  const card = decks[deck][0] ?? null;
  decks[deck] = decks[deck].slice(1);
  return card;
}

export function discardTo(game: Game, pile: Pile, card: CardId): void {
  setPile(game, pile, [...game.state.discards[pile], card], game.state.fresh[pile] + 1);
}

/** Where there are copies, `which` says whether this phase's or an earlier one is meant. */
export function takeDiscard(game: Game, pile: Pile, card: CardId, which: "newest" | "oldest" = "newest"): void {
  const cards = game.state.discards[pile];
  const fresh = game.state.fresh[pile];
  const at = which === "newest" ? cards.lastIndexOf(card) : cards.indexOf(card);
  if (at < 0) throw new Error("A card is not among the discards");
  setPile(game, pile, cards.toSpliced(at, 1), at >= cards.length - fresh ? fresh - 1 : fresh);
}
