import { checkOdds, fightOdds } from "../odds";
import type { EventOf, Score, Side } from "./events";
import type { Seat } from "./state";

export type FightThrow = Omit<EventOf<"fightDecided">, "type">;
export type CheckThrow = Omit<EventOf<"checked">, "type">;

/**
 * The dice of a fight or a Speed check as they first fell, with the result that they would have given. A card may yet
 * reroll them, add to them or call the fight off, so the event that follows cannot tell luck from play.
 */
export type Throw = FightThrow | CheckThrow;

export function marginOf([own, other]: readonly [Score, Score]): number {
  return own.value + own.die - other.value - other.die;
}

/** R9.1 to R9.3. `lead` is the seat's, in Combat, before the dice. */
export function judgeFight(seat: Seat, against: Side, scores: readonly [Score, Score], lead: number): FightThrow {
  const margin = marginOf(scores);
  const byParty = "seat" in against;
  const decided = margin < 0 ? "lost" : "won";
  const result = byParty && margin === 0 ? "drawn" : decided;
  return { seat, against, scores, result, odds: fightOdds(lead, byParty ? "party" : "creature") };
}

/** R9.5. `speed` is the seat's before the die. */
export function judgeCheck(seat: Seat, score: Score, over: number, speed: number): CheckThrow {
  return { seat, score, over, passed: score.value + score.die > over, odds: checkOdds(speed, over) };
}
