import type { Seat } from "../engine/state";
import type { Placed } from "./lines";

export type Ending = "finalMission" | "crisis" | "everybodyLost";

export interface Finish {
  ending: Ending;
  /** Those who tried the Crisis and failed, in the order that they did. */
  failedCrisis: Seat[];
  /** Where the Crisis began, or else the winning attempt. */
  finishLine: number;
}

export function finishIn(entries: readonly Placed[], winner: Seat | null): Finish {
  const events = entries.filter((entry) => entry.kind === "event");
  const crisis = events.find(({ event }) => event.type === "phaseBegan" && event.phase === "crisis");
  const lastAttempt = events.findLast(({ event }) => event.type === "attempted");
  const how = crisis ? "crisis" : "finalMission";
  return {
    ending: winner === null ? "everybodyLost" : how,
    failedCrisis: events.flatMap(({ event }) =>
      event.type === "attempted" && event.crisis && event.seat !== winner ? event.seat : [],
    ),
    finishLine: (crisis ?? lastAttempt)?.line ?? 0,
  };
}
