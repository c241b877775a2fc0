import { eachDeck } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { Creature, FightFrame, Frame } from "./frame";
import type { Game } from "./game";
import { itemAt } from "./lists";
import type { GameState, Seat } from "./state";
import type { Fighter, HiddenTable, OpenParty, OpenTable, SeatSecrets } from "./table";
import { combatIn, handLimit, totalOf } from "./totals";

// Each layer of the table is built from a list of what its viewers may see, and never by taking secrets out.

function openParty(game: Game, seat: Seat): OpenParty {
  const party = game.party(seat);
  return {
    area: party.area,
    characters: party.characters,
    combat: totalOf(game, seat, "combat"),
    speed: totalOf(game, seat, "speed"),
    handSize: party.hand.length,
    handLimit: handLimit(game, seat),
    secretMissionCount: party.secretMissions.length,
    missions: party.missions.map(({ card, passedAt, completed }) => ({ card, stepsDone: passedAt.length, completed })),
    organization: party.organization,
    faction: party.faction,
    resting: party.boosts.some(({ card, round }) => card === null && round > game.state.round),
    lostTurn: party.lostTurn,
  };
}

function fighter(game: Game, fight: FightFrame, side: Seat | Creature, die: number | undefined): Fighter {
  const [seat, card] = typeof side === "number" ? [side, null] : [null, side.card];
  return { seat, card, combat: combatIn(game, fight, side), die: die ?? null };
}

function shownCard(frame: Frame): CardId[] {
  if (frame.kind === "play") return [frame.scope.card];
  // A guardian is still face down in the instant between entering its area and meeting it.
  if (frame.kind === "encounter") return frame.step === "announce" ? [] : [frame.card];
  return frame.kind === "attempt" ? [frame.card] : [];
}

export function openTable(game: Game): OpenTable {
  const { state } = game;
  const fight = state.stack.findLast((frame) => frame.kind === "fight");
  return {
    round: state.round,
    phase: state.phase,
    order: state.order,
    turn: state.turn,
    parties: state.parties.map((_, seat) => openParty(game, seat)),
    areas: state.areas.map(({ card, guardian }) => ({
      card,
      guardian: guardian && { card: guardian.faceUp ? guardian.card : null, scoutedBy: guardian.scoutedBy },
    })),
    traps: state.traps.map(({ area, owner, payer }) => ({ area, owner, payer })),
    deckSizes: eachDeck((deck) => state.decks[deck].length),
    discards: state.discards,
    finalMission: state.crisisRound === null ? null : state.final,
    crisisRound: state.crisisRound,
    fight: fight
      ? {
          attacker: fighter(game, fight, fight.seat, fight.dice[0]),
          defender: fighter(game, fight, fight.against, fight.dice[1]),
        }
      : null,
    resolving: state.stack.flatMap(shownCard),
    winner: state.winner,
  };
}

function faceDownGuardians(state: GameState, scoutedBy?: Seat): { area: CardId; card: CardId }[] {
  return state.areas.flatMap(({ card: area, guardian }) => {
    const seen = scoutedBy === undefined || guardian?.scoutedBy.includes(scoutedBy);
    return guardian && !guardian.faceUp && seen ? { area, card: guardian.card } : [];
  });
}

export function seatSecrets(state: GameState, seat: Seat): SeatSecrets {
  const { hand, secretMissions, candidates } = itemAt(state.parties, seat);
  const { offer } = state;
  return {
    hand,
    missions: secretMissions,
    candidates,
    traps: state.traps.filter(({ owner }) => owner === seat).map(({ card }) => card),
    scouted: faceDownGuardians(state, seat),
    offer: offer?.from === seat || offer?.to === seat ? offer : null,
  };
}

export function hiddenTable(state: GameState): HiddenTable {
  return { decks: { ...state.decks }, guardians: faceDownGuardians(state), finalMission: state.final };
}
