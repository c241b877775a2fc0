import type { Game, LogEntry, LogPage } from "../types";

/** Consecutive log entries, with the cursor that pages back from the first of them. */
export interface Run {
  start: number;
  cursor: string | null;
  entries: LogEntry[];
}

/** Adds a page to the runs held, oldest first, joining those that touch. More than one run means a gap. */
export function addPage(runs: Run[], page: LogPage): Run[] {
  const first = page.nodes[0];
  if (!first) return runs;
  const added = { start: first.index, cursor: page.pageInfo.startCursor, entries: page.nodes };
  const joined: Run[] = [];
  for (const run of [...runs, added].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    const overlap = last ? last.start + last.entries.length - run.start : -1;
    if (last && overlap >= 0) last.entries = [...last.entries, ...run.entries.slice(overlap)];
    else joined.push({ ...run });
  }
  return joined;
}

/** A push holds only the lines that are new, so it is joined to those before it. A change of status rewords them. */
export function withEarlierLines<Pushed extends Pick<Game, "status" | "log">>(
  held: Pushed | undefined,
  pushed: Pushed,
): Pushed {
  const run = held?.status === pushed.status && addPage(addPage([], held.log), pushed.log).at(-1);
  return run ? { ...pushed, log: { nodes: run.entries, pageInfo: { startCursor: run.cursor } } } : pushed;
}
