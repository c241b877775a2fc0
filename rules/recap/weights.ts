import type { CardSet } from "../cards/card-set";
import type { GameEvent } from "../engine/events";
import type { Seat } from "../engine/state";
import type { Note } from "../orders/orders";

export type RecapKind = "party" | "order" | "missed" | "covered" | "rival" | "finale";

/** What a line is about, and its claim to a place when there are too many. */
export type Weight = readonly [kind: RecapKind, claim: number];

export const COVERED: Weight = ["covered", 9];

/** What can befall a party, or be done by it with nobody watching. */
const OWN: Partial<Record<GameEvent["type"], number>> = {
  missionCompleted: 7,
  traded: 6,
  characterJoined: 5,
  stepPassed: 5,
  attemptFailed: 5,
  progressLost: 5,
  expelled: 5,
  lostTurn: 5,
  fightDecided: 4,
  trapSprung: 4,
  stole: 4,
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

export function weighNote(note: Note): Weight | null {
  if (note.type === "momentMissed") return ["missed", 8];
  if (note.type === "planLapsed") return ["order", 6];
  if (note.type === "habitFollowed") return ["order", note.cards.length > 0 || note.exhausted ? 6 : 3];
  if (note.type === "planSkipped") return ["order", note.order.do === "play" ? 4 : 1];
  if (!note.order) return null;
  return ["order", note.paid || note.order.do === "play" || note.order.do === "discard" ? 6 : 4];
}

export function weighEvent(set: CardSet, seat: Seat, event: GameEvent): Weight | null {
  if (event.type === "gameEnded") return ["finale", 10];
  if (event.type === "finalRevealed") return ["finale", 9];
  if (event.type === "phaseBegan") return event.phase === "crisis" ? ["finale", 9] : null;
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
