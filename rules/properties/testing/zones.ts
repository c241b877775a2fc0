import { shuffled } from "../../engine/lists";
import type { CardSet, GameState } from "../../index";
import { belowFrom, type Random } from "./random-games";

// These read the state directly, so that they check the engine's views and samples without relying on them.

/** Every card in the game, sorted. */
export function allCards(state: GameState) {
  const inFrames = state.stack.map((frame) => {
    if (frame.kind === "play" && frame.ability === null) return frame.scope.card;
    return frame.kind === "encounter" && frame.guards === null ? frame.card : null;
  });
  const inParties = state.parties.flatMap((party) => [
    ...party.hand,
    ...party.candidates,
    ...party.secretMissions,
    ...party.missions.map(({ card }) => card).filter((card) => card !== state.final),
    ...party.characters.map(({ card }) => card),
    party.organization,
    party.faction,
  ]);
  return [
    state.final,
    ...Object.values(state.decks).flat(),
    ...Object.values(state.discards).flat(),
    ...state.areas.flatMap(({ card, guardian }) => [card, guardian?.card]),
    ...state.traps.map(({ card }) => card),
    ...inFrames,
    ...inParties,
  ]
    .filter(Boolean)
    .sort();
}

export function cardsOfSet(set: CardSet) {
  return Object.values(set.decks).flat().sort();
}

/** The same game with everything changed that R11 keeps from a viewer. */
export function disguised(set: CardSet, original: GameState, viewer: number | "spectator", random: Random): GameState {
  const state = JSON.parse(JSON.stringify(original));
  const places = new Map<string, { holder: Record<string, string>; key: string }[]>();
  const hide = (holder, key: string) => {
    const { kind } = set.card(holder[key]);
    places.set(kind, [...(places.get(kind) ?? []), { holder, key }]);
  };
  const hideAll = (list: string[]) => {
    for (const key of Object.keys(list)) hide(list, key);
  };

  for (const deck of Object.values<string[]>(state.decks)) hideAll(deck);
  if (state.crisisRound === null) hide(state, "final");
  for (const { guardian } of state.areas) {
    if (guardian && !guardian.faceUp && !guardian.scoutedBy.includes(viewer)) hide(guardian, "card");
  }
  for (const trap of state.traps) if (trap.owner !== viewer) hide(trap, "card");
  for (const [seat, party] of state.parties.entries()) {
    if (seat === viewer) continue;
    // An offer's cards must stay in the hand that offers them.
    if (state.offer?.from !== seat) hideAll(party.hand);
    hideAll(party.secretMissions);
    hideAll(party.candidates);
    party.asked += 7;
    if (!party.sealed) party.draft = [];
  }
  if (state.offer && state.offer.from !== viewer && state.offer.to !== viewer) state.offer.givenAdvantages = [];

  for (const spots of places.values()) {
    const cards = shuffled(
      spots.map(({ holder, key }) => holder[key]),
      belowFrom(random),
    );
    for (const [at, { holder, key }] of spots.entries()) holder[key] = cards[at];
  }
  state.seed = [...state.seed].reverse().join("");
  state.drawn = { dice: 1000, decks: 2000, steals: 3000 };
  return state;
}

/** The ids of the set's cards that appear anywhere in a value. */
export function cardsNamedIn(set: CardSet, value: unknown) {
  const strings = new Set(JSON.stringify(value).match(/(?<=")[a-z0-9-]+(?="[,\]}])/g));
  return set.cards.map(({ id }) => id).filter((id) => strings.has(id));
}
