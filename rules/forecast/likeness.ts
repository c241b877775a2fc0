import type { CardSet } from "../cards/card-set";
import { powersOf } from "../cards/contents";
import type { Party } from "../engine/state";
import type { World } from "./world";

// Many runs of encounters leave a party alike in all that can still count, and what follows is worked out once.

/** The words by which card data reads the size of a hand. */
const READS_HAND = /"(advantageInHand|handAtMost|pay)"/;

const handReaders = new WeakMap<CardSet, boolean>();

/** Whether anything that acts unplayed reads the size of a hand. */
function readsHands(set: CardSet): boolean {
  let reads = handReaders.get(set);
  if (reads === undefined) {
    const unplayed = [set.data.encounters, set.areas, set.cards.map((card) => powersOf(card).passives)];
    reads = READS_HAND.test(JSON.stringify(unplayed));
    handReaders.set(set, reads);
  }
  return reads;
}

function partyKey({ area, exits, lostTurn, characters, boosts }: Party, round: number): string {
  const sums = { combat: 0, speed: 0 };
  let key = `${area} ${exits} ${lostTurn}`;
  for (const { card, nullified } of characters) key += nullified ? ` -${card}` : ` ${card}`;
  for (const boost of boosts) {
    if (boost.round !== round) continue;
    if (boost.fight === null) sums[boost.stat] += boost.amount;
    else key += ` ${boost.stat}${boost.amount}@${boost.fight}`;
  }
  return `${key} ${sums.combat} ${sums.speed}`;
}

/** The same for two worlds that go on alike, given the same hidden encounters. Neither may have a card to play. */
export function likeness({ game, verdict, died, blind, reshuffled, draws }: World, floor: number): string {
  const { stack, parties, areas, decks, round } = game.state;
  const top = stack.at(-1);
  const faceless = top?.kind === "encounter" ? { ...top, card: null } : top;
  const frames = JSON.stringify([stack.slice(floor, -1), faceless]);
  const hands = readsHands(game.set) || READS_HAND.test(frames);
  return [
    frames,
    parties.map((party) => partyKey(party, round)),
    hands && [decks.advantage.length, parties.map(({ hand }) => hand.length)],
    areas.map(({ guardian }) => guardian !== null),
    [verdict, died, blind, reshuffled, draws, decks.encounter.length],
  ].join("|");
}
