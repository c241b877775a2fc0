import type { CardSet } from "../cards/card-set";
import type { CardId } from "../cards/schema/terms";
import type { GameEvent } from "../engine/events";
import type { Seat } from "../engine/state";
import type { Note } from "../orders/orders";
import type { Line } from "../record/record";
import { COVERED, type RecapKind, type Weight, weighEvent, weighNote } from "./weights";

export { isMiss, type RecapKind } from "./weights";

export const RECAP_LINES = 6;

/** A line of the log, or word that a bot played the seat from one round to another. */
export type RecapLine = { readonly kind: RecapKind } & (Line | { readonly round: number; readonly until: number });

export interface Recap {
  /** Oldest first, after any word of a bot. */
  lines: RecapLine[];
  /** How many other lines mattered. */
  more: number;
}

/** Chooses what mattered to a seat among lines of its own log. `covered` has the rounds in which a bot played it. */
export function chooseRecap(set: CardSet, seat: Seat, log: readonly Line[], covered: readonly number[] = []): Recap {
  const mattered: { line: RecapLine; claim: number }[] = [];
  const weighed = (line: Line | { round: number; until: number }, weight: Weight | null): void => {
    if (weight) mattered.push({ line: { ...line, kind: weight[0] }, claim: weight[1] });
  };
  if (covered.length > 0) weighed({ round: Math.min(...covered), until: Math.max(...covered) }, COVERED);
  for (const [at, line] of log.entries()) {
    if ("note" in line) weighed(line, isSaidAgain(line.note, log.slice(at + 1)) ? null : weighNote(line.note));
    else if (!isToldTwice(seat, line.event, line.round, log, at)) weighed(line, weighEvent(set, seat, line.event));
  }
  // Of equal claims the later wins, as it is the more likely to be still true.
  const chosen = mattered
    .toReversed()
    .sort((a, b) => b.claim - a.claim)
    .slice(0, RECAP_LINES);
  return {
    lines: mattered.filter((each) => chosen.includes(each)).map(({ line }) => line),
    more: mattered.length - chosen.length,
  };
}

/** One lost card can lapse several steps, and a plan can skip one thing, or go one way, round after round. */
function isSaidAgain(note: Note, later: readonly Line[]): boolean {
  const gist = (each: Note): string => JSON.stringify(each.type === "planLapsed" ? each.lapse : each);
  const isJourney = note.type === "planFollowed" && (note.order?.do === "move" || note.order?.do === "rest");
  const isRepeatable = isJourney || note.type === "planLapsed" || note.type === "planSkipped";
  return isRepeatable && later.some((line) => "note" in line && gist(line.note) === gist(note));
}

/** An order's note already tells of the deed, and a mission's completion of its last step. */
function isToldTwice(seat: Seat, event: GameEvent, round: number, log: readonly Line[], at: number): boolean {
  if (event.type === "stepPassed") return event.step === event.steps;
  const named = "seat" in event && event.seat === seat ? namedByDeed(event) : [];
  if (named.length === 0) return false;
  const noted = log
    .slice(0, at)
    .flatMap((line) => ("note" in line && line.round === round ? namedByNote(line.note) : []));
  return named.every((card) => noted.includes(card));
}

function namedByDeed(event: GameEvent): readonly (CardId | null)[] {
  if (event.type === "discarded") return event.cards;
  if (event.type === "moved") return [event.area];
  return event.type === "played" || event.type === "trapLaid" || event.type === "joined" ? [event.card] : [];
}

function namedByNote(note: Note): readonly (CardId | null | undefined)[] {
  if (note.type === "habitFollowed") return [...note.cards, note.played];
  if (note.type !== "planFollowed" || !note.order) return [];
  const { order, paid } = note;
  return [paid, "card" in order ? order.card : undefined, "area" in order ? order.area : undefined];
}
