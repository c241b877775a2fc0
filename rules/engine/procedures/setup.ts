import { type CardSet, type Deck, eachDeck, MIN_PLAYERS } from "../../cards/card-set";
import type { CardId } from "../../cards/schema/terms";
import { placeArea } from "../areas";
import { SEED_PATTERN } from "../chance";
import { joinParty } from "../characters";
import type { SetupFrame } from "../frame";
import type { Game } from "../game";
import { removeFromHand } from "../hand";
import { itemAt, without } from "../lists";
import { type GameState, type Party, STATE_FORMAT } from "../state";
import { cardsPicked, type Procedure } from "./procedure";

/** R3.1 */
export const DEAL = { mission: 2, advantage: 4, character: 2 } as const;

function emptyParty(): Party {
  return {
    area: null,
    exits: 0,
    characters: [],
    missions: [],
    organization: null,
    faction: null,
    boosts: [],
    lostTurn: false,
    drewWith: [],
    hand: [],
    secretMissions: [],
    candidates: [],
    asked: 0,
    draft: [],
    sealed: false,
  };
}

/** A table with nothing shuffled or dealt, and the first final mission set aside. */
export function emptyState(set: CardSet, players: number, seed: string): GameState {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > set.maxPlayers) {
    throw new RangeError(`This set is for ${MIN_PLAYERS} to ${set.maxPlayers} players, not ${players}`);
  }
  if (!SEED_PATTERN.test(seed)) throw new RangeError("A seed is 64 lower-case hexadecimal digits");
  return {
    format: STATE_FORMAT,
    seed,
    drawn: { dice: 0, decks: 0, steals: 0 },
    round: 0,
    phase: "setup",
    order: Array.from({ length: players }, (_, seat) => seat),
    turn: null,
    parties: Array.from({ length: players }, emptyParty),
    areas: [],
    traps: [],
    decks: { ...set.decks, final: set.decks.final.slice(1) },
    discards: { character: [], area: [], advantage: [], encounter: [] },
    fresh: { character: 0, area: 0, advantage: 0, encounter: 0 },
    castoffs: [],
    sought: false,
    used: [],
    final: itemAt(set.decks.final, 0),
    crisisRound: null,
    resigned: [],
    winner: null,
    offer: null,
    stack: [],
  };
}

function takeTop({ state }: Game, deck: Deck, count: number): CardId[] {
  const cards = state.decks[deck].slice(0, count);
  state.decks[deck] = state.decks[deck].slice(count);
  return cards;
}

/** R3.1, R3.3 */
export function deal(game: Game): void {
  const { set, state } = game;
  state.decks = eachDeck((deck) => game.shuffled(set.decks[deck]));
  state.final = itemAt(takeTop(game, "final", 1), 0);
  for (const party of state.parties) {
    party.secretMissions = takeTop(game, "mission", DEAL.mission);
    party.hand = takeTop(game, "advantage", DEAL.advantage);
    party.candidates = takeTop(game, "character", DEAL.character);
  }
  for (const [seat, { secretMissions, hand }] of state.parties.entries()) {
    const secrets = { missions: secretMissions, advantages: hand };
    game.emitSecret({ type: "dealt", seat, missions: null, advantages: null }, [seat], secrets);
  }
  game.push({ kind: "setup" });
}

export const setup: Procedure<SetupFrame> = {
  run: (game) => ({ question: { kind: "keepCharacter" }, seats: game.state.order }),

  answer(game, _frame, _first, all) {
    const { decks, parties } = game.state;
    for (const { seat, picks } of all) {
      const party = game.party(seat);
      const cards = cardsPicked(picks);
      const [kept, givenUp] = [itemAt(cards, 0), itemAt(cards, 1)];
      removeFromHand(game, seat, givenUp);
      decks.advantage = [...decks.advantage, givenUp];
      decks.character = [...decks.character, ...without(party.candidates, kept)];
      party.candidates = [];
      joinParty(game, seat, kept, "start");
    }
    decks.advantage = game.shuffled(decks.advantage);
    decks.character = game.shuffled(decks.character);

    const areas = takeTop(game, "area", parties.length);
    for (const area of areas) placeArea(game, area);
    game.emit({ type: "gameBegan", areas });
    game.pop();
    game.push({ kind: "round", step: "begin", waiting: [], trapsLeft: 0 });
  },
};
