import type { Task } from "../cards/schema/card";
import type { Effect, RollResult } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { Moment, Question } from "./prompt";
import type { Seat, TurnPhase } from "./state";

// A frame is a procedure of the rules, stopped at `step`. All frames are public: none holds a hidden card.
// Clones copy a frame one level deep, so whatever is nested in one is never changed.

/** What an effect's words refer to. */
export interface Scope {
  /** The subject. */
  readonly seat: Seat;
  /** The card whose text this is. */
  readonly card: CardId;
  /** A character or an area; or a rival, or the targeted character's owner. */
  readonly targetCard: CardId | null;
  readonly targetSeat: Seat | null;
  /** The stack index of the moment that is being answered. */
  readonly moment: number | null;
}

/** A creature in a fight. `card` is the encounter, or the card that sets the foe. */
export interface Creature {
  readonly card: CardId;
  readonly kind: string;
  readonly combat: number;
}

/** How a fight or a Speed check went, for the party that it was started for. `void` has no winner. */
export type Result = "won" | "lost" | "void";

export interface SetupFrame {
  kind: "setup";
}

export interface RoundFrame {
  kind: "round";
  step: "begin" | "turns" | "hire" | "takeAdvantage" | "endPhase" | "traps" | "crisis";
  /** Those who have yet to act in this phase. */
  waiting: readonly Seat[];
  /** R2.5: how many traps were checked and stay. */
  trapsLeft: number;
}

export interface TurnFrame {
  kind: "turn";
  phase: TurnPhase;
  seat: Seat;
  step: "choose" | "reward" | "done";
  exits: number;
}

export interface SeekFrame {
  kind: "seek";
  seat: Seat;
  area: CardId;
  step: "pick" | "save" | "enter";
  picked: CardId | null;
  saved: readonly CardId[];
}

export interface TradeFrame {
  kind: "trade";
  from: Seat;
  to: Seat;
}

/** An advantage, an ability, or a trap that springs on the area that is its target. */
export interface PlayFrame {
  kind: "play";
  scope: Scope;
  /** Null for an advantage, which this frame holds until it has resolved. */
  ability: number | null;
  step: "announce" | "resolve" | "discard";
  stopped: boolean;
}

export interface EffectFrame {
  kind: "effect";
  scope: Scope;
  /** Those still to come. */
  effects: readonly Effect[];
}

/** A run of encounters (R7.2). */
export interface EncountersFrame {
  kind: "encounters";
  seat: Seat;
  left: number;
  exits: number;
}

export interface EncounterFrame {
  kind: "encounter";
  seat: Seat;
  card: CardId;
  /** The area that it guards, where the card stays. Otherwise this frame holds the card. */
  guards: CardId | null;
  step: "announce" | "face" | "fought" | "discard";
  exits: number;
  foeBonus: number;
  stopped: boolean;
  result: Result | null;
}

export interface FightFrame {
  kind: "fight";
  /** The attacker, or the party that meets a creature. */
  seat: Seat;
  /** The defender, or the creature. */
  against: Seat | Creature;
  step: "declare" | "cards" | "roll" | "compare" | "death" | "theft" | "expel";
  /** R9.6: who may play a card, and how many have passed in a row. */
  turn: Seat;
  passes: number;
  /** Of the attacker, then of a defending party. */
  exits: readonly number[];
  /** Of the attacker, then of the other side. Empty until rolled. */
  dice: readonly number[];
  /** The attacker's lead in Combat when the dice were rolled, for the odds. */
  lead: number;
  foeBonus: number;
  stopped: boolean;
  result: Result | null;
}

export type RollPurpose =
  | { readonly of: "exploration"; readonly area: CardId }
  | {
      readonly of: "check";
      readonly over: number;
      readonly pass: readonly Effect[];
      readonly fail: readonly Effect[];
    }
  | { readonly of: "card"; readonly results: readonly RollResult[] };

/** One party's die, outside a fight. */
export interface RollFrame {
  kind: "roll";
  scope: Scope;
  purpose: RollPurpose;
  dice: readonly number[];
  /** The party's Speed when the die was rolled, for the odds. */
  speed: number;
  exits: number;
}

export interface DeathFrame {
  kind: "death";
  seat: Seat;
  card: CardId;
  step: "announce" | "die";
  stopped: boolean;
}

/** One step of a mission or final mission, or a Crisis attempt. */
export interface AttemptFrame {
  kind: "attempt";
  seat: Seat;
  card: CardId;
  /** Those still to come. */
  tasks: readonly Task[];
  step: "announce" | "tasks" | "reveal";
  exits: number;
  foeBonus: number;
  result: Result | null;
}

/** It sits directly above the frame that it interrupts. */
export interface MomentFrame {
  kind: "moment";
  moment: Moment;
}

/** Always on top. The frame below it gets the answers. */
export interface PromptFrame {
  readonly kind: "prompt";
  readonly question: Question;
  /** In turn order. */
  readonly seats: readonly Seat[];
}

export type Frame =
  | SetupFrame
  | RoundFrame
  | TurnFrame
  | SeekFrame
  | TradeFrame
  | PlayFrame
  | EffectFrame
  | EncountersFrame
  | EncounterFrame
  | FightFrame
  | RollFrame
  | DeathFrame
  | AttemptFrame
  | MomentFrame
  | PromptFrame;
