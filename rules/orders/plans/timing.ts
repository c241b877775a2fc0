import type { Asked } from "../../engine/prompt";
import { PHASES, type Phase, type Seat } from "../../engine/state";
import type { View } from "../../engine/view";
import { STEP_KINDS, type Step, type StepKind } from "../plan";

// When a step comes up, and when its time has passed. All of it follows from public facts.

export type Slot = Pick<Step, "kind" | "round">;

const PHASE_OF: Record<Exclude<StepKind, "reveal">, Phase> = {
  reset: "reset",
  pickUp: "reset",
  movement: "movement",
  areas: "movement",
  interaction: "interaction",
  reward: "exploration",
};

const ANSWERED_BY: Partial<Record<Asked["kind"], StepKind>> = {
  reset: "reset",
  hire: "pickUp",
  takeAdvantage: "pickUp",
  movement: "movement",
  discardArea: "areas",
  saveArea: "areas",
  interaction: "interaction",
  reward: "reward",
  reveal: "reveal",
};

export function isTurn({ kind }: Pick<Slot, "kind">): boolean {
  return kind === "reset" || kind === "movement" || kind === "interaction" || kind === "reward";
}

export function byTime(a: Slot, b: Slot): number {
  return a.round - b.round || STEP_KINDS.indexOf(a.kind) - STEP_KINDS.indexOf(b.kind);
}

export function isSameSlot(a: Slot, b: Slot): boolean {
  return byTime(a, b) === 0;
}

/** The kind of step that answers the open question, at any link of its chain. */
export function kindAsked({ prompt, engine }: View): StepKind | null {
  const frame = engine.stack.at(-1);
  return (prompt && frame?.kind === "prompt" && ANSWERED_BY[frame.question.kind]) || null;
}

/** Whether a seat has yet to take its one action in the present phase. */
export function isYetToAct({ engine }: View, seat: Seat): boolean {
  return engine.stack.some((frame) =>
    frame.kind === "round"
      ? frame.waiting.includes(seat)
      : frame.kind === "turn" && frame.seat === seat && frame.step !== "done",
  );
}

export function hasPassed(view: View, seat: Seat, { kind, round }: Slot): boolean {
  const { open } = view.table;
  if (open.phase === "crisis" || open.phase === "over") return true;
  if (kind === "reveal") return round < open.round || open.finalMission !== null;
  if (round !== open.round) return round < open.round;
  // R1.8: a party that has lost its turn can still save an area.
  if (kind !== "areas" && open.parties[seat]?.lostTurn) return true;
  const since = PHASES.indexOf(open.phase) - PHASES.indexOf(PHASE_OF[kind]);
  return since === 0 ? isTurn({ kind }) && !isYetToAct(view, seat) : since > 0;
}

/** Whether a party is where it will spend the rest of this round, unless something moves it. */
export function hasMoved(view: View, seat: Seat): boolean {
  const arriving = view.engine.stack.some((frame) => frame.kind === "seek" && frame.seat === seat);
  return !arriving && hasPassed(view, seat, { kind: "movement", round: view.table.open.round });
}
