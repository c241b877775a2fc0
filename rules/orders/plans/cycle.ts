import { readSituation } from "../../bots/situation";
import type { CardSet } from "../../cards/card-set";
import { itemAt } from "../../engine/lists";
import type { Seat } from "../../engine/state";
import type { View } from "../../engine/view";
import type { StepKind } from "../plan";
import { byTime, hasMoved, hasPassed, type Slot } from "./timing";

// Which of a seat's decisions can be planned now.

const TURNS = ["reset", "movement", "interaction", "reward"] as const;

/** R6.2, R6.4 */
function mayInteract(set: CardSet, view: View, seat: Seat, area: string): boolean {
  const { parties, phase } = view.table.open;
  return parties.some((rival, other) => {
    if (other === seat) return false;
    if (phase === "movement" && !hasMoved(view, other)) return true;
    return rival.area === area || (rival.area !== null && set.area(area).trade && set.area(rival.area).trade);
  });
}

/** Whether a turn of this round can still bring the seat a decision. */
function isToCome(set: CardSet, view: View, seat: Seat, kind: StepKind): boolean {
  const { round, parties } = view.table.open;
  if (round === 0 || hasPassed(view, seat, { kind, round })) return false;
  if (kind === "reset" || kind === "movement" || !hasMoved(view, seat)) return true;
  const { area } = itemAt(parties, seat);
  return area !== null && (kind === "reward" || mayInteract(set, view, seat, area));
}

/** The next of each of the four turns, in order. There are none before the seat's set-up, or after the last round. */
export function comingTurns(set: CardSet, view: View, seat: Seat): Slot[] {
  const { round, phase, crisisRound } = view.table.open;
  if (phase === "crisis" || phase === "over" || (phase === "setup" && !view.engine.deciding?.sealed)) return [];
  return TURNS.map((kind) => ({ kind, round: isToCome(set, view, seat, kind) ? round : round + 1 }))
    .filter((slot) => slot.round <= (crisisRound ?? slot.round))
    .sort(byTime);
}

/** R5.5: whether a seek in that round could find the table full. One seek may come before it. */
function mayBeCrowded(view: View, round: number): boolean {
  const { open } = view.table;
  const maySeek = !view.engine.state.sought && (open.phase === "reset" || open.phase === "movement");
  const full = 2 * open.parties.length;
  if (round > open.round) return open.areas.length + Number(maySeek) >= full;
  const discarding = view.engine.stack.some((frame) => frame.kind === "seek" && frame.step !== "enter");
  return discarding || (maySeek && open.areas.length >= full);
}

/** R8.1: whether the seat has completed a mission, or is one step from it. */
function mayReveal(set: CardSet, view: View, seat: Seat): boolean {
  const { open, me } = readSituation(set, view, seat);
  if (open.finalMission !== null || open.phase === "setup") return false;
  return me.completed > 0 || me.goals.some(({ card, passedAt }) => passedAt.length + 1 === card.steps.length);
}

/** One cycle of turns, with the lesser decisions that can fall among them. */
export function comingSlots(set: CardSet, view: View, seat: Seat): Slot[] {
  const { open } = view.table;
  const turns = comingTurns(set, view, seat);
  const last = turns.at(-1);
  if (!last) return [];
  const among = (kind: StepKind, turn: StepKind): Slot[] =>
    [open.round, open.round + 1]
      .filter((round) => round > 0 && byTime({ kind: turn, round }, last) <= 0)
      .map((round) => ({ kind, round }))
      .filter((slot) => !hasPassed(view, seat, slot));
  return [
    // R3.2: the areas are not dealt until everyone has chosen.
    ...turns.filter(({ kind }) => kind !== "movement" || open.phase !== "setup"),
    ...among("pickUp", "reset"),
    ...among("areas", "movement").filter(({ round }) => mayBeCrowded(view, round)),
    ...(mayReveal(set, view, seat) ? [{ kind: "reveal", round: last.round } as const] : []),
  ].sort(byTime);
}

/**
 * The offer stops short of a Movement that has a reward still to come before it. Where to go hangs on that reward and
 * on a whole round of the rivals' moves, and in simulated games a player who chooses so early loses by it.
 */
export function offeredSlots(set: CardSet, view: View, seat: Seat): Slot[] {
  const slots = comingSlots(set, view, seat);
  const reward = slots.find(({ kind }) => kind === "reward");
  const tooSoon = reward && ({ kind: "movement", round: reward.round + 1 } as const);
  return slots.filter((slot) => !tooSoon || slot.kind === "reveal" || byTime(slot, tooSoon) < 0);
}
