import { eachDeck } from "../cards/card-set";
import { emptyState } from "../engine/procedures/setup";
import { character, marsh } from "./test-cards";

export const NAMES = ["ana", "bo", "cy", "di", "ed"];

/** A party that a scene does not list is one character with Combat 3, and Speed 5 for Ana, 4 for Bo and so on. */
export const HEROES = NAMES.map((name, seat) => character(`${name}-hero`, { combat: 3, speed: 5 - seat }));

export const seedOf = (number) => number.toString(16).padStart(64, "0");

export const playersIn = (layout) => Math.max(2, NAMES.findLastIndex((name) => name in layout) + 1);

function partyOf(seat, { party = [HEROES[seat]], exhausted = [], nullified = [], completed = [], ...rest }) {
  return {
    characters: party.map((card) => ({
      card,
      exhausted: exhausted.includes(card),
      nullified: nullified.includes(card),
    })),
    area: rest.in ?? null,
    hand: rest.hand ?? [],
    secretMissions: rest.missions ?? [],
    missions: [
      ...completed.map((card) => ({ card, passedAt: [], completed: true })),
      ...(rest.begun ?? []).map((progress) => ({ ...progress, completed: false })),
    ],
    organization: rest.organization ?? null,
    faction: rest.faction ?? null,
    lostTurn: rest.lostTurn ?? false,
  };
}

function areasOf({ areas = [], guardians = {}, faceUp = [] }, state) {
  const named = [...areas, ...state.parties.map(({ area }) => area), ...state.traps.map(({ area }) => area)];
  const cards = new Set([...named.filter(Boolean), ...Object.keys(guardians)]);
  return (cards.size > 0 ? [...cards] : [marsh]).map((card) => ({
    card,
    guardian: guardians[card] ? { card: guardians[card], faceUp: faceUp.includes(card), scoutedBy: [] } : null,
  }));
}

function begin(state, { turn, from }) {
  if (!from) {
    state.phase = turn;
    state.turn = state.order[0];
    state.stack = [{ kind: "turn", phase: turn, seat: state.turn, step: "choose", exits: 0 }];
  } else {
    state.phase = from === "newRound" ? "exploration" : from;
    state.stack = [
      { kind: "round", step: from === "newRound" ? "begin" : "turns", waiting: state.order, trapsLeft: 0 },
    ];
  }
}

/** Decks hold only what the layout lists, top first. Turn order is Ana, Bo, Cy… unless `order` says otherwise. */
export function layOut(set, layout) {
  const state = emptyState(set, playersIn(layout), seedOf(layout.seed ?? 0));
  state.parties = state.parties.map((party, seat) => ({ ...party, ...partyOf(seat, layout[NAMES[seat]] ?? {}) }));
  state.traps = (layout.traps ?? []).map(([card, area, owner = "ana"]) => ({
    card,
    area,
    owner: NAMES.indexOf(owner),
    payer: null,
  }));
  state.areas = areasOf(layout, state);
  state.decks = eachDeck((deck) => layout.decks?.[deck] ?? []);
  state.discards = { ...state.discards, ...layout.discards };
  state.order = layout.order?.map((name) => NAMES.indexOf(name)) ?? state.order;
  state.round = layout.round ?? 1;
  state.final = layout.final ?? state.final;
  state.crisisRound = layout.crisisRound ?? null;
  state.resigned = layout.resigned?.map((name) => NAMES.indexOf(name)) ?? [];
  begin(state, layout);
  return state;
}
