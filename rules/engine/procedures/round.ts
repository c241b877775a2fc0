import { partiesIn } from "../areas";
import { joinParty } from "../characters";
import { takeDiscard } from "../decks";
import type { RoundFrame } from "../frame";
import type { Game } from "../game";
import { takeAdvantage } from "../hand";
import { endGame, revealFinal, startAttempt } from "../missions";
import { scopeOf, startPlay } from "../start";
import { type Party, type Seat, TURN_PHASES, type TurnPhase } from "../state";
import { completedMissions, hasHandRoom } from "../totals";
import { turnOrder } from "../turn-order";
import { type Ask, ask, type Procedure } from "./procedure";

/** R8.1 */
export const LAST_HIDDEN_ROUND = 20;

function enterPhase({ state }: Game, frame: RoundFrame, phase: TurnPhase | "crisis"): void {
  state.phase = phase;
  state.turn = null;
  state.fresh = { character: 0, area: 0, advantage: 0, encounter: 0 };
  state.castoffs = [];
  frame.waiting = state.order;
  frame.step = phase === "crisis" ? "crisis" : "turns";
}

/** R4.2 */
function beginRound(game: Game, frame: RoundFrame): void {
  const { state } = game;
  state.round++;
  state.sought = false;
  state.used = [];
  for (const party of state.parties) {
    party.characters = party.characters.map(({ card }) => ({ card, exhausted: false, nullified: false }));
    party.boosts = party.boosts.filter(({ round }) => round === state.round);
    party.lostTurn = false;
    party.drewWith = [];
  }
  enterPhase(game, frame, "reset");
  state.order = turnOrder(game);
  frame.waiting = state.order;
  game.emit({ type: "roundBegan", round: state.round, order: state.order });
}

function nextSeat({ state }: Game, frame: RoundFrame): Seat | null {
  state.turn = frame.waiting[0] ?? null;
  frame.waiting = frame.waiting.slice(1);
  return state.turn;
}

/** R4.1 */
function nextTurn(game: Game, frame: RoundFrame, phase: TurnPhase): void {
  const seat = nextSeat(game, frame);
  if (seat !== null) game.push({ kind: "turn", phase, seat, step: "choose", exits: game.party(seat).exits });
  else if (phase === "reset") frame.step = "hire";
  else frame.step = phase === "movement" ? "traps" : "endPhase";
}

/** R4.8: nobody on a tie. */
function fewest({ state }: Game, count: (party: Party) => number): Seat | null {
  const counts = state.parties.map(count);
  const least = Math.min(...counts);
  return counts.indexOf(least) === counts.lastIndexOf(least) ? counts.indexOf(least) : null;
}

/** R4.6, R4.7 */
function pickUp(game: Game, frame: RoundFrame, kind: "hire" | "takeAdvantage"): Ask | undefined {
  const { set, state } = game;
  const hiring = kind === "hire";
  const seat = fewest(game, (party) => (hiring ? party.characters : party.hand).length);
  if (seat !== null && !game.party(seat).lostTurn && (hiring || hasHandRoom(game, seat))) {
    const cards = state.castoffs
      .filter((castoff) => castoff.seat !== seat && (set.card(castoff.card).kind === "character") === hiring)
      .map(({ card }) => card);
    state.turn = seat;
    if (cards.length > 0) return ask(seat, { kind, cards });
  }
  endPickUp(game, frame);
  return undefined;
}

function endPickUp({ state }: Game, frame: RoundFrame): void {
  state.turn = null;
  frame.step = frame.step === "hire" ? "takeAdvantage" : "endPhase";
}

/** R2.5 */
function checkNextTrap(game: Game, frame: RoundFrame): void {
  const { state } = game;
  const trap = state.traps[frame.trapsLeft];
  if (!trap) {
    frame.trapsLeft = 0;
    frame.step = "endPhase";
    return;
  }
  const { card, area, owner } = trap;
  const victims = partiesIn(game, area);
  if (victims.length === 0) {
    frame.trapsLeft++;
    return;
  }
  state.traps = state.traps.toSpliced(frame.trapsLeft, 1);
  startPlay(game, { ...scopeOf(owner, card), targetCard: area }, null);
  game.emit({ type: "trapSprung", seat: owner, area, card, victims });
}

const NEXT_PHASE = { reset: "movement", movement: "interaction", interaction: "exploration" } as const;

/** R4.1, R8.1, R8.4 */
function endPhase(game: Game, frame: RoundFrame, phase: TurnPhase): void {
  const { state } = game;
  if (phase === "exploration" && state.round !== state.crisisRound) {
    if (state.crisisRound === null && state.round >= LAST_HIDDEN_ROUND) revealFinal(game, null);
    frame.step = "begin";
    return;
  }
  const next = phase === "exploration" ? "crisis" : NEXT_PHASE[phase];
  if (next === "crisis") for (const party of state.parties) party.lostTurn = false;
  enterPhase(game, frame, next);
  game.emit({ type: "phaseBegan", phase: next });
}

/** R8.5 */
function nextCrisisAttempt(game: Game, frame: RoundFrame): void {
  const seat = nextSeat(game, frame);
  if (seat === null) endGame(game, null);
  else if (completedMissions(game.party(seat)) > 0 && !game.state.resigned.includes(seat)) {
    startAttempt(game, seat, game.state.final);
  }
}

function turnPhase({ state }: Game): TurnPhase {
  const phase = TURN_PHASES.find((each) => each === state.phase);
  if (!phase) throw new Error(`There are no turns in the ${state.phase} phase`);
  return phase;
}

export const round: Procedure<RoundFrame> = {
  run(game, frame) {
    const { step } = frame;
    if (step === "hire" || step === "takeAdvantage") return pickUp(game, frame, step);
    if (step === "begin") beginRound(game, frame);
    else if (step === "turns") nextTurn(game, frame, turnPhase(game));
    else if (step === "traps") checkNextTrap(game, frame);
    else if (step === "endPhase") endPhase(game, frame, turnPhase(game));
    else nextCrisisAttempt(game, frame);
    return undefined;
  },

  answer(game, frame, { seat, choice }) {
    if (choice.do === "pickCard" && frame.step === "hire") {
      takeDiscard(game, "character", choice.card);
      joinParty(game, seat, choice.card, "hire");
    } else if (choice.do === "pickCard") {
      takeAdvantage(game, seat, choice.card, "newest");
    }
    endPickUp(game, frame);
  },
};
