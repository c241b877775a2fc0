import type { LogEntry, Table } from "../_table/types";
import type { Stretch } from "./documents";

/** Tables are fetched this many at a time, and lines this many moments at a time. */
const TABLES = 20;
export const LINES = 100;
/** How many moments of the log are shown before more are asked for. */
export const FIRST_DEPTH = 40;

/** What is held of a replay, by moment. */
export interface Reel {
  tables: ReadonlyMap<number, Table>;
  lines: ReadonlyMap<number, LogEntry[]>;
}

export const EMPTY_REEL: Reel = { tables: new Map(), lines: new Map() };

export interface Want {
  from: number;
  first: number;
  upTo: number;
  last: number;
}

export function withStretch(reel: Reel, { moments, log }: Stretch): Reel {
  const lines = new Map<number, LogEntry[]>();
  for (const line of log) lines.set(line.moment, [...(lines.get(line.moment) ?? []), line]);
  return {
    tables: new Map([...reel.tables, ...moments.map(({ number, table }) => [number, table] as const)]),
    lines: new Map([...reel.lines, ...lines]),
  };
}

/** The lines of up to `depth` moments that end at `at`, as far back as they are held without a gap. */
export function linesUpTo({ lines }: Reel, at: number, depth: number): LogEntry[] {
  const runs: LogEntry[][] = [];
  for (let run = lines.get(at); run && runs.length < depth; run = lines.get(at - runs.length)) runs.push(run);
  return runs.reverse().flat();
}

/** What to fetch next: the page on show, then the log behind it, then the pages either side. */
export function wanted(reel: Reel, at: number, depth: number, length: number): Want | null {
  function pageOf(moment: number): Want | null {
    if (moment < 1) return null;
    const from = moment - ((moment - 1) % TABLES);
    const upTo = Math.min(from + TABLES - 1, length);
    return from > length || reel.tables.has(upTo) ? null : { from, first: TABLES, upTo, last: TABLES + FIRST_DEPTH };
  }
  function earlierLines(): Want | null {
    const upTo = (linesUpTo(reel, at, depth)[0]?.moment ?? at + 1) - 1;
    return upTo > Math.max(at - depth, 0) ? { from: 1, first: 0, upTo, last: LINES } : null;
  }
  return pageOf(at) ?? earlierLines() ?? pageOf(at + TABLES) ?? pageOf(at - TABLES);
}
