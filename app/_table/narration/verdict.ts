import type { Fight, LogEntry } from "../types";

export type Decided = NonNullable<LogEntry["fight"]>;
type Side = "attacker" | "defender";

export interface Reading {
  /** The side that has won, or that leads so far. */
  ahead: Side | null;
  by: number;
  /** Keys of the fight's messages. */
  headline: "youLead" | "leads" | "level" | "youWon" | "youLost" | "won" | "drawn";
  note: "tieToParty" | "tieIsDraw" | "noRematch" | "deadly" | "deadlyToYou" | "margin";
  tone?: "good" | "bad" | "plain";
}

/** How a fight stands for one viewer, before the dice, after them, or once it is decided. */
export function readFight(fight: Fight | Decided, viewer: number | null): Reading {
  const { attacker, defender } = fight;
  const isViewer = (side: Side | null): boolean => side !== null && viewer !== null && fight[side].seat === viewer;
  if (!("result" in fight)) {
    const lead = attacker.combat + (attacker.die ?? 0) - defender.combat - (defender.die ?? 0);
    const ahead = lead === 0 ? null : lead > 0 ? "attacker" : "defender";
    const headline = ahead === null ? "level" : isViewer(ahead) ? "youLead" : "leads";
    return { ahead, by: Math.abs(lead), headline, note: defender.seat === null ? "tieToParty" : "tieIsDraw" };
  }
  const { result, margin: by, isDeadly } = fight;
  if (result === "DRAWN") return { ahead: null, by, headline: "drawn", note: "noRematch", tone: "plain" };
  const [ahead, beaten]: [Side, Side] = result === "WON" ? ["attacker", "defender"] : ["defender", "attacker"];
  const deadly = isViewer(beaten) ? "deadlyToYou" : "deadly";
  const note = isDeadly ? deadly : by === 0 ? "tieToParty" : "margin";
  if (isViewer(ahead)) return { ahead, by, note, headline: "youWon", tone: "good" };
  if (isViewer(beaten)) return { ahead, by, note, headline: "youLost", tone: "bad" };
  return { ahead, by, note, headline: "won", tone: "plain" };
}
