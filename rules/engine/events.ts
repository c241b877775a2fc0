import type { Fate } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { FightOdds } from "../odds";
import type { Offer } from "./prompt";
import type { Pile, Seat, TurnPhase } from "./state";

/** A party, or a creature named by its own card or by the card that sets it. */
export type Side = { readonly seat: Seat } | { readonly card: CardId; readonly creatureKind: string };

export interface Score {
  /** Combat or Speed, before the die. */
  readonly value: number;
  readonly die: number;
}

// Events are stored for good, so they hold what they need to be told: no rule is consulted to show one.
// A null card, list or offer is one that the viewer may not see.

interface PartyEvents {
  dealt: { missions: readonly CardId[] | null; advantages: readonly CardId[] | null };
  /** `start` is the character kept at set-up, and `lastLost` is R1.7. */
  characterJoined: { card: CardId; how: "start" | "recruit" | "legend" | "hire" | "lastLost" };
  drew: { count: number; cards: readonly CardId[] | null };
  /** Advantages from hand, a character, an organization or a faction. */
  discarded: { cards: readonly CardId[] };
  /** From the discards. */
  tookAdvantage: { card: CardId };
  stole: { from: Seat; card: CardId | null };
  /** An advantage, or with `ability` a card's ability. */
  played: { card: CardId; ability: boolean; payer: CardId | null; targetCard: CardId | null; targetSeat: Seat | null };
  /** An organization or faction came into play. */
  joined: { card: CardId };
  trapLaid: { area: CardId; payer: CardId | null; card: CardId | null };
  /** The seat is its owner. */
  trapSprung: { area: CardId; card: CardId; victims: readonly Seat[] };
  /** The seat played or met the card. */
  cancelled: { card: CardId; ability: boolean };
  moved: { area: CardId };
  stayed: { area: CardId };
  rested: { bonus: number };
  sought: { area: CardId; fromDiscards: boolean };
  areaPicked: { area: CardId };
  areaSaved: { area: CardId; card: CardId };
  areaDiscarded: { area: CardId };
  /** From no area, in the Crisis. */
  expelled: { area: CardId | null };
  lostTurn: Record<never, never>;
  scouted: { area: CardId; card: CardId | null };
  boosted: { card: CardId; stat: "combat" | "speed"; amount: number; during: "fight" | "round" | "nextRound" };
  /** The seat is the party that faces the foe. */
  foeChanged: { card: CardId; amount: number };
  /** `kill` is a death. */
  characterFate: { card: CardId; fate: Fate };
  rescued: { card: CardId };
  offered: { to: Seat; offer: Offer | null };
  /** The seat is the partner. */
  declined: { from: Seat };
  traded: {
    to: Seat;
    givenCharacters: readonly CardId[];
    takenCharacters: readonly CardId[];
    givenCount: number;
    takenCount: number;
    advantages: { given: readonly CardId[]; taken: readonly CardId[] } | null;
  };
  explored: { area: CardId; die: number; result: number | "special" };
  /** `guards` is its area, for a guardian. */
  met: { card: CardId; guards: CardId | null };
  /** R7.3, or one of the rest that R7.2 discards. */
  encounterIgnored: { card: CardId; why: "level" | "gone" };
  attacked: { defender: Seat };
  /** A fight began with a creature that has no card of its own. */
  foeAppeared: { card: CardId; creatureKind: string; combat: number };
  escaped: Record<never, never>;
  /** The odds are the seat's, as they stood before the dice. */
  fightDecided: {
    against: Side;
    scores: readonly [Score, Score];
    result: "won" | "lost" | "drawn";
    odds: FightOdds;
  };
  checked: { score: Score; over: number; passed: boolean; odds: number };
  /** A die that a card asks for. */
  rolled: { card: CardId; die: number };
  /** `opposing` when it was the die of the seat's opponent. */
  rerolled: { was: number; die: number; opposing: boolean };
  specialTaken: { area: CardId };
  /** Steps count from 1. */
  attempted: { card: CardId; step: number; steps: number; crisis: boolean };
  stepPassed: { card: CardId; step: number; steps: number };
  attemptFailed: { card: CardId };
  progressLost: { card: CardId };
  missionCompleted: { card: CardId };
}

interface TableEvents {
  /** The areas that are in play from the start. */
  gameBegan: { areas: readonly CardId[] };
  roundBegan: { round: number; order: readonly Seat[] };
  phaseBegan: { phase: Exclude<TurnPhase, "reset"> | "crisis" };
  rolledOff: { rolls: readonly { seat: Seat; die: number }[] };
  reshuffled: { pile: Pile };
  /** With no seat, it revealed itself. */
  finalRevealed: { seat: Seat | null; card: CardId; crisisRound: number };
  /** R8.2 */
  areaBroughtIn: { area: CardId };
  gameEnded: { winner: Seat | null };
}

type Tagged<Events, Shared> = {
  [Type in keyof Events]: Readonly<{ type: Type } & Shared & Events[Type]>;
}[keyof Events];

export type GameEvent = Tagged<PartyEvents, { seat: Seat }> | Tagged<TableEvents, unknown>;
export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** An event as everyone sees it and, where it has a secret, as those who may know see it. */
export interface Happening {
  readonly event: GameEvent;
  readonly secret?: { readonly seats: readonly Seat[]; readonly event: GameEvent };
}
