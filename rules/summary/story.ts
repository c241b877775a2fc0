import type { CardId } from "../cards/schema/terms";
import type { GameEvent } from "../engine/events";
import type { Seat } from "../engine/state";
import type { OpenTable } from "../engine/table";
import type { Placed } from "./lines";

export interface RoundEnd {
  /** 0 is set-up. */
  round: number;
  line: number;
  /** By seat. */
  combat: number[];
}

export interface Milestone {
  kind: "mission" | "death" | "reveal" | "victory";
  /** Null where the final mission revealed itself. */
  seat: Seat | null;
  card: CardId;
  round: number;
  line: number;
}

/** Read as the next round opens, when the bonuses of a fight or a round have run out, and at the very end. */
export function roundEndsIn(entries: readonly Placed[]): RoundEnd[] {
  let table: OpenTable | undefined;
  return entries.flatMap((entry) => {
    if (entry.kind === "table") table = entry.table.open;
    if (entry.kind !== "event" || !table) return [];
    const { event, round, line } = entry;
    if (event.type !== "roundBegan" && event.type !== "gameEnded") return [];
    const combat = table.parties.map((party) => party.combat.value);
    return { round: event.type === "roundBegan" ? round - 1 : round, line, combat };
  });
}

function milestoneOf(event: GameEvent, finalMission: CardId): Omit<Milestone, "round" | "line"> | null {
  switch (event.type) {
    case "missionCompleted":
      return event.card === finalMission ? null : { kind: "mission", seat: event.seat, card: event.card };
    case "characterFate":
      return event.fate === "kill" ? { kind: "death", seat: event.seat, card: event.card } : null;
    case "finalRevealed":
      return { kind: "reveal", seat: event.seat, card: event.card };
    case "gameEnded":
      return event.winner === null ? null : { kind: "victory", seat: event.winner, card: finalMission };
    default:
      return null;
  }
}

export function milestonesIn(entries: readonly Placed[], finalMission: CardId): Milestone[] {
  return entries.flatMap((entry) => {
    if (entry.kind !== "event") return [];
    const milestone = milestoneOf(entry.event, finalMission);
    return milestone ? { ...milestone, round: entry.round, line: entry.line } : [];
  });
}
