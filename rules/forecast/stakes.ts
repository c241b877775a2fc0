import type { GameEvent } from "../engine/events";
import type { EncounterFrame } from "../engine/frame";
import { partiesOf } from "../engine/standing";
import { areaLevel } from "../engine/totals";
import type { Verdict } from "./chances";
import { poolOf, type World } from "./world";

/**
 * What winning means: winning a fight, passing a check, passing a mission's step or the Crisis, or coming through a
 * `guardian`, an exploration roll or any other `hazard` without leaving the area or losing the turn.
 */
export type StakeKind = "fight" | "check" | "attempt" | "guardian" | "explore" | "hazard";

export interface Stake {
  kind: StakeKind;
  /** The stack index of the frame that decides it. */
  at: number;
  /** It is over, with all that it costs, once the stack is this short. */
  floor: number;
  /** Of the party, as it begins. */
  exits: number;
  lostTurn: boolean;
}

export function stakeOf({ game, seat }: World, kind: StakeKind, at: number, floor = at): Stake {
  const { exits, lostTurn } = game.party(seat);
  return { kind, at, floor, exits, lostTurn };
}

function encounterStake(world: World, frame: EncounterFrame, at: number): Stake | null {
  const { game, seat } = world;
  if (frame.step === "fought" || frame.exits !== game.party(seat).exits) return null;
  const hidden = frame.step === "announce" && poolOf(world, frame.guards) !== null;
  if (hidden) return stakeOf(world, frame.guards === null ? "hazard" : "guardian", at);
  const { form, level } = game.set.encounter(frame.card);
  if (form === "creature") return level > areaLevel(game, seat) ? null : stakeOf(world, "fight", at + 1, at);
  return stakeOf(world, "hazard", at);
}

/** What the viewer has at stake in the frame at this index. */
export function stakeAt(world: World, at: number): Stake | null {
  const { stack } = world.game.state;
  const frame = stack[at];
  if (frame?.kind === "fight") {
    if (frame.result !== null || !partiesOf(frame).includes(world.seat)) return null;
    return stakeOf(world, "fight", at, stack[at - 1]?.kind === "encounter" ? at - 1 : at);
  }
  if (frame?.kind === "roll" && frame.scope.seat === world.seat && frame.purpose.of !== "card") {
    return stakeOf(world, frame.purpose.of === "check" ? "check" : "explore", at);
  }
  if (!frame || !("seat" in frame) || frame.seat !== world.seat) return null;
  if (frame.kind === "encounter") return encounterStake(world, frame, at);
  if (frame.kind === "encounters")
    return frame.exits === world.game.party(world.seat).exits ? stakeOf(world, "hazard", at) : null;
  return frame.kind === "attempt" && frame.step !== "reveal" ? stakeOf(world, "attempt", at) : null;
}

/** What an event settles, if anything. `at` is the stack index of the frame that it came from. */
export function verdictOf({ seat }: World, stake: Stake, event: GameEvent, at: number): Verdict | null {
  if (event.type === "fightDecided") {
    const own = event.seat === seat;
    if (event.result === "drawn" || !(own || ("seat" in event.against && event.against.seat === seat))) return null;
    const verdict = own === (event.result === "won") ? "win" : "lose";
    if (stake.kind === "fight") return at === stake.at ? verdict : null;
    // Losing any fight expels the party.
    return stake.kind !== "check" && verdict === "lose" ? verdict : null;
  }
  if (at !== stake.at) return null;
  if (stake.kind === "check" && event.type === "checked") return event.passed ? "win" : "lose";
  if (stake.kind !== "attempt") return null;
  if (event.type === "attemptFailed") return "lose";
  return event.type === "stepPassed" || event.type === "missionCompleted" || event.type === "gameEnded" ? "win" : null;
}

export function isOver({ game, verdict, died }: World, stake: Stake): boolean {
  if (verdict !== null && (died || (verdict === "win" && stake.kind === "attempt"))) return true;
  return game.state.stack.length <= stake.floor;
}

export function finalVerdict({ game, seat, verdict }: World, stake: Stake): Verdict {
  if (verdict !== null) return verdict;
  if (stake.kind === "fight") return "draw";
  const { exits, lostTurn } = game.party(seat);
  return exits === stake.exits && lostTurn === stake.lostTurn ? "win" : "lose";
}
