import type { Frame } from "./frame";
import type { GameState, Party } from "./state";

// Fields are written out because that is several times faster than a spread, and gives every copy the same shape
// however the original was made, which keeps all the code that reads it fast. The compiler catches a missing one.

function cloneParty(party: Party): Party {
  return {
    area: party.area,
    exits: party.exits,
    characters: party.characters,
    missions: party.missions,
    organization: party.organization,
    faction: party.faction,
    boosts: party.boosts,
    lostTurn: party.lostTurn,
    drewWith: party.drewWith,
    hand: party.hand,
    secretMissions: party.secretMissions,
    candidates: party.candidates,
    asked: party.asked,
    draft: party.draft,
    sealed: party.sealed,
  };
}

export function cloneFrame(frame: Frame): Frame {
  switch (frame.kind) {
    // None of its fields can change.
    case "prompt":
      return frame;
    // These are on most stacks.
    case "moment":
      return { kind: "moment", moment: frame.moment };
    case "round":
      return { kind: "round", step: frame.step, waiting: frame.waiting, trapsLeft: frame.trapsLeft };
    case "turn":
      return { kind: "turn", phase: frame.phase, seat: frame.seat, step: frame.step, exits: frame.exits };
    default:
      return Object.assign({}, frame);
  }
}

/** A copy that can be changed. It shares whatever is `readonly`. */
export function cloneState(state: GameState): GameState {
  const { dice, decks, steals } = state.drawn;
  const { character, legend, area, mission, final, advantage, encounter } = state.decks;
  return {
    format: state.format,
    seed: state.seed,
    drawn: { dice, decks, steals },
    round: state.round,
    phase: state.phase,
    order: state.order,
    turn: state.turn,
    parties: state.parties.map(cloneParty),
    areas: state.areas,
    traps: state.traps,
    decks: { character, legend, area, mission, final, advantage, encounter },
    discards: state.discards,
    fresh: state.fresh,
    castoffs: state.castoffs,
    sought: state.sought,
    used: state.used,
    final: state.final,
    crisisRound: state.crisisRound,
    resigned: state.resigned,
    winner: state.winner,
    offer: state.offer,
    stack: state.stack.map(cloneFrame),
  };
}
