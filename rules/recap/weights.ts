import type { CardSet } from "../cards/card-set";
import type { GameEvent } from "../engine/events";
import type { Seat } from "../engine/state";
import type { Note } from "../orders/orders";
import type { Order } from "../orders/plan";

export type RecapKind = "party" | "order" | "missed" | "covered" | "rival" | "finale";

/** What a line is about, and its claim to a place when there are too many. */
export type Weight = readonly [kind: RecapKind, claim: number];

export const COVERED: Weight = ["covered", 9];

/** What can befall a party, or be done by it with nobody watching. */
const OWN: Partial<Record<GameEvent["type"], number>> = {
  missionCompleted: 7,
  traded: 6,
  characterJoined: 6,
  stepPassed: 5,
  attemptFailed: 5,
  progressLost: 5,
  expelled: 5,
  lostTurn: 5,
  trapSprung: 4,
  stole: 5,
  cancelled: 4,
  rescued: 4,
  discarded: 3,
  played: 3,
  trapLaid: 3,
  joined: 3,
  characterFate: 2,
  tookAdvantage: 2,
  drew: 2,
  moved: 1,
};

const PLANNED: Partial<Record<Order["do"], number>> = { move: 4, seek: 4, play: 4, discard: 4, attack: 3, rest: 3 };

/** A bluffer with nothing to play misses nothing when their time runs out. */
export function isMiss(note: Note): boolean {
  return note.type === "momentMissed" && (note.cards.length > 0 || note.question.kind === "saveArea");
}

/** A plan's owner knows what it said, so what came of an order outranks the order. */
export function weighNote(note: Note): Weight | null {
  switch (note.type) {
    case "momentMissed":
      return isMiss(note) ? ["missed", 8] : null;
    case "overtaken":
    case "planLapsed":
      return ["order", 6];
    case "habitFollowed":
      return ["order", note.cards.length > 0 || note.exhausted || note.nullified ? 6 : 2];
    case "planSkipped":
      return ["order", note.order.do === "play" || note.order.do === "attempt" ? 4 : 1];
    case "planFollowed":
      return note.order && ["order", note.paid ? 6 : (PLANNED[note.order.do] ?? 2)];
  }
}

export function weighEvent(set: CardSet, seat: Seat, event: GameEvent): Weight | null {
  if (event.type === "gameEnded") return ["finale", 10];
  if (event.type === "finalRevealed") return ["finale", 9];
  if (event.type === "attempted") return event.crisis ? ["finale", 8] : null;
  if (!("seat" in event)) return null;
  if (event.type === "stepPassed" || event.type === "attemptFailed" || event.type === "progressLost") {
    if (set.card(event.card).kind === "final") return ["finale", event.type === "stepPassed" ? 8 : 5];
  }
  const claim = event.seat === seat ? ownClaim(event) : claimOfRivalsDeed(seat, event);
  if (claim) return ["party", claim];
  if (event.type === "missionCompleted") return ["rival", 7];
  return event.type === "stepPassed" ? ["rival", 3] : null;
}

function ownClaim(event: GameEvent): number | undefined {
  if (event.type === "fightDecided") return event.result === "won" && !("seat" in event.against) ? 2 : 6;
  if (event.type === "characterFate" && event.fate === "kill") return 8;
  if (event.type === "characterFate" && event.fate === "ready") return undefined;
  if (event.type === "characterJoined" && event.how === "start") return undefined;
  return OWN[event.type];
}

function claimOfRivalsDeed(seat: Seat, event: GameEvent): number | false {
  switch (event.type) {
    case "stole":
      return event.from === seat && 7;
    case "fightDecided":
      return "seat" in event.against && event.against.seat === seat && 6;
    case "trapSprung":
      return event.victims.includes(seat) && 6;
    case "traded":
      return event.to === seat && 6;
    case "declined":
      return event.from === seat && 5;
    case "played":
      return event.targetSeat === seat && 5;
    default:
      return false;
  }
}
