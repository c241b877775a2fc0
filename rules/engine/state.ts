import type { Deck } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { Frame } from "./frame";
import type { Choice, Offer } from "./prompt";

// The state is plain JSON. A `readonly` list or field is replaced and never changed, so that clones can share it.

export const STATE_FORMAT = 1;

/** A place at the table, from 0. */
export type Seat = number;

export const TURN_PHASES = ["reset", "movement", "interaction", "exploration"] as const;
export type TurnPhase = (typeof TURN_PHASES)[number];
export const PHASES = ["setup", ...TURN_PHASES, "crisis", "over"] as const;
export type Phase = (typeof PHASES)[number];

/** The decks that have a discard pile. */
export type Pile = "character" | "area" | "advantage" | "encounter";

export interface Member {
  readonly card: CardId;
  readonly exhausted: boolean;
  readonly nullified: boolean;
}

export interface Boost {
  /** Null for resting. */
  readonly card: CardId | null;
  readonly stat: "combat" | "speed";
  readonly amount: number;
  /** The round in which it counts. */
  readonly round: number;
  /** The stack index of the fight that it ends with. */
  readonly fight: number | null;
}

/** A mission or final mission that has been tried. */
export interface Progress {
  readonly card: CardId;
  /** Where each step so far was passed. */
  readonly passedAt: readonly CardId[];
  readonly completed: boolean;
}

/** What everyone knows of a party. */
export interface PublicParty {
  area: CardId | null;
  /** Rises whenever the party leaves an area or is expelled, so that a frame can tell that it has. */
  exits: number;
  characters: readonly Member[];
  missions: readonly Progress[];
  organization: CardId | null;
  faction: CardId | null;
  boosts: readonly Boost[];
  lostTurn: boolean;
  /** R9.3: the parties that it drew with in this round. */
  drewWith: readonly Seat[];
}

/** How far a seat has got with the open question. Nobody else may know. */
export interface Deciding {
  /** Prompts put to this seat so far. Ids come from it, so they say nothing of other seats. */
  asked: number;
  /** The picks made so far in a chain of prompts. */
  draft: readonly Choice[];
  /** Whether the draft is complete, and waits for the others' answers. */
  sealed: boolean;
}

export interface Party extends PublicParty, Deciding {
  hand: readonly CardId[];
  secretMissions: readonly CardId[];
  /** The characters drawn at set-up. */
  candidates: readonly CardId[];
}

export interface Guardian {
  readonly card: CardId;
  readonly faceUp: boolean;
  readonly scoutedBy: readonly Seat[];
}

export interface Trap {
  readonly card: CardId;
  readonly area: CardId;
  readonly owner: Seat;
  readonly payer: CardId | null;
}

export interface Area {
  readonly card: CardId;
  readonly guardian: Guardian | null;
}

/** The public facts that the rules keep track of. */
export interface PublicState {
  round: number;
  phase: Phase;
  order: readonly Seat[];
  turn: Seat | null;
  /** Oldest first. */
  discards: Readonly<Record<Pile, readonly CardId[]>>;
  /** R1.6: how many of the newest cards in each pile were discarded in this phase. */
  fresh: Readonly<Record<Pile, number>>;
  /** R4.8: what was discarded under R4.4 in this Reset, and by whom. */
  castoffs: readonly { readonly seat: Seat; readonly card: CardId }[];
  /** R5.4: whether somebody has sought in this round. */
  sought: boolean;
  /** R1.3: the once-a-round abilities that have been used. */
  used: readonly string[];
  /** R8.4: the round after which the Crisis comes. Null while the final mission is hidden. */
  crisisRound: number | null;
  /** Seats whose player has resigned. They play on, but cannot win. */
  resigned: readonly Seat[];
  winner: Seat | null;
}

export const STREAMS = ["dice", "decks", "steals"] as const;
export type Stream = (typeof STREAMS)[number];

export interface GameState extends PublicState {
  format: typeof STATE_FORMAT;
  /** 256 bits, in hexadecimal. */
  seed: string;
  /** How many numbers each stream has given. */
  drawn: Record<Stream, number>;
  parties: Party[];
  areas: readonly Area[];
  /** In the order laid. */
  traps: readonly Trap[];
  /** Top first. */
  decks: Record<Deck, readonly CardId[]>;
  final: CardId;
  /** The offer that awaits an answer. */
  offer: Offer | null;
  stack: Frame[];
}
