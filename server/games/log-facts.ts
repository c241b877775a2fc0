import type { Fate } from "../../rules/cards/schema/effect";
import type { CardId } from "../../rules/cards/schema/terms";
import type { EventOf, GameEvent, Score } from "../../rules/engine/events";

/** What a line of the log is about, for a client that shows it as more than text. */
export interface LogFacts {
  seat: number | null;
  otherSeats: readonly number[];
  card: CardId | null;
  area: CardId | null;
  die: number | null;
  fate: Fate | null;
  isCrisis: boolean;
  fight: EventOf<"fightDecided"> | null;
  check: EventOf<"checked"> | null;
}

export type DecidedSide = Score & { seat: number | null; card: CardId | null };

export const NO_FACTS: LogFacts = {
  seat: null,
  otherSeats: [],
  card: null,
  area: null,
  die: null,
  fate: null,
  isCrisis: false,
  fight: null,
  check: null,
};

function otherSeatsOf(event: GameEvent): readonly number[] {
  if ("victims" in event) return event.victims;
  if ("against" in event) return "seat" in event.against ? [event.against.seat] : [];
  if ("defender" in event) return [event.defender];
  if ("from" in event) return [event.from];
  if ("to" in event) return [event.to];
  return event.type === "played" && event.targetSeat !== null ? [event.targetSeat] : [];
}

function cardOf(event: GameEvent): CardId | null {
  if ("card" in event) return event.card;
  if ("cards" in event) return event.cards?.[0] ?? null;
  return "against" in event && "card" in event.against ? event.against.card : null;
}

function seatOf(event: GameEvent): number | null {
  if ("seat" in event) return event.seat;
  return event.type === "gameEnded" ? event.winner : null;
}

/** Takes the event as one viewer may know it, and reads nothing else, so it can tell no more than the line's text. */
export function factsOf(event: GameEvent): LogFacts {
  return {
    seat: seatOf(event),
    otherSeats: otherSeatsOf(event),
    card: cardOf(event),
    area: "area" in event ? event.area : event.type === "met" ? event.guards : null,
    die: "die" in event ? event.die : null,
    fate: event.type === "characterFate" ? event.fate : null,
    isCrisis: event.type === "phaseBegan" ? event.phase === "crisis" : event.type === "attempted" && event.crisis,
    fight: event.type === "fightDecided" ? event : null,
    check: event.type === "checked" ? event : null,
  };
}

export function sidesOf({ seat, against, scores: [own, other] }: EventOf<"fightDecided">): [DecidedSide, DecidedSide] {
  const foe = "seat" in against ? { seat: against.seat, card: null } : { seat: null, card: against.card };
  return [
    { seat, card: null, ...own },
    { ...other, ...foe },
  ];
}

export function totalOf({ value, die }: Score): number {
  return value + die;
}

export function marginOf({ scores: [own, other] }: EventOf<"fightDecided">): number {
  return Math.abs(totalOf(own) - totalOf(other));
}
