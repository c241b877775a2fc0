import type { CardId } from "../cards/schema/terms";
import type { EventOf, Score } from "../engine/events";
import type { Seat } from "../engine/state";
import type { FightThrow, Throw } from "../engine/throws";
import type { Placed } from "./lines";

export type Result = EventOf<"fightDecided">["result"];

/** A fight or a Speed check from one party's side, as its dice first fell. */
export interface Roll {
  seat: Seat;
  round: number;
  line: number;
  /** The other party of a fight, or the card that set its creature. A check has neither. */
  rival: Seat | null;
  card: CardId | null;
  own: Score;
  /** What a check had to beat comes with no die. */
  against: { value: number; die: number | null };
  win: number;
  draw: number;
  result: Result;
  /** What came of it after any cards. Null if it was called off. */
  outcome: Result | null;
}

interface Thrown {
  dice: Throw;
  round: number;
  line: number;
  outcome: Result | null;
}

const FOR_DEFENDER = { won: "lost", lost: "won", drawn: "drawn" } as const;

function isFight(dice: Throw): dice is FightThrow {
  return "against" in dice;
}

function resultOf(dice: Throw): Result {
  if (isFight(dice)) return dice.result;
  return dice.passed ? "won" : "lost";
}

function throwsIn(entries: readonly Placed[]): Thrown[] {
  const throws: Thrown[] = [];
  for (const entry of entries) {
    if (entry.kind === "throw") throws.push({ dice: entry.throw, round: entry.round, line: entry.line, outcome: null });
    if (entry.kind !== "event") continue;
    const { event, line } = entry;
    if (event.type !== "fightDecided" && event.type !== "checked") continue;
    // A card that answers a roll can cause another, which is then decided first.
    const open = throws.findLast(
      ({ dice, outcome }) => outcome === null && dice.seat === event.seat && isFight(dice) === isFight(event),
    );
    if (open) Object.assign(open, { line, outcome: resultOf(event) });
  }
  return throws;
}

function sidesOf({ dice, ...when }: Thrown): Roll[] {
  const roll = { ...when, seat: dice.seat, result: resultOf(dice), rival: null, card: null };
  if (!isFight(dice)) {
    return [{ ...roll, own: dice.score, against: { value: dice.over, die: null }, win: dice.odds, draw: 0 }];
  }
  const [own, against] = dice.scores;
  const attacker = { ...roll, own, against, win: dice.odds.win, draw: dice.odds.draw };
  if ("card" in dice.against) return [{ ...attacker, card: dice.against.card }];
  const defender = {
    ...attacker,
    seat: dice.against.seat,
    rival: dice.seat,
    own: against,
    against: own,
    win: dice.odds.lose,
    result: FOR_DEFENDER[dice.result],
    outcome: when.outcome && FOR_DEFENDER[when.outcome],
  };
  return [{ ...attacker, rival: defender.seat }, defender];
}

/** In the order thrown. A fight between two parties is a roll of each. */
export function rollsIn(entries: readonly Placed[]): Roll[] {
  return throwsIn(entries).flatMap(sidesOf);
}
