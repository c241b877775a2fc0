import type { Fight, LogEntry } from "../types";
import { heaviest, VITAL, weightOf } from "./weights";

/** More lines than this at once are history, which the recap tells. */
const HISTORY = 120;
const MOST_SPOKEN = 6;

/** The index of the last line held, or -1. */
export function lastIndexOf(entries: LogEntry[]): number {
  return entries.at(-1)?.index ?? -1;
}

/** The lines after `heard`. Null while there are none, or while some of them are still being fetched. */
export function newsIn(entries: LogEntry[], heard: number): LogEntry[] | null {
  const count = lastIndexOf(entries) - heard;
  if (count <= 0) return null;
  if (count > HISTORY) return [];
  const news = entries.filter(({ index }) => index > heard);
  // The ending follows the deciding roll, and must not wait for a fetch.
  return news.length === count || news.at(-1)?.type === "gameEnded" ? news : null;
}

/** What a screen reader is told of a run of events, and how many lines that leaves to the log. */
export function spokenOf(news: LogEntry[], viewer: number | null): { lines: LogEntry[]; untold: number } {
  const worthy = news.filter((line) => line.isOrder || weightOf(line, viewer) > 0);
  const vital = worthy.filter((line) => weightOf(line, viewer) >= VITAL);
  const lines = heaviest(worthy, viewer, Math.max(MOST_SPOKEN, vital.length));
  return { lines, untold: worthy.length - lines.length };
}

const FIGHT_STARTS = ["attacked", "met", "foeAppeared"];

/** The line that decided the fight on the table, which stays there while a death or a theft is chosen. */
export function decisionOf(fight: Fight | null, entries: LogEntry[]): LogEntry | null {
  if (!fight) return null;
  const line = entries.findLast(({ type }) => type === "fightDecided" || FIGHT_STARTS.includes(type));
  const isSame = (["attacker", "defender"] as const).every((side) =>
    (["seat", "card", "die"] as const).every((fact) => line?.fight?.[side][fact] === fight[side][fact]),
  );
  return line && isSame ? line : null;
}
