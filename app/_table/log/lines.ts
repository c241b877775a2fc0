import type { LogEntry } from "../types";

export interface Line {
  entry: LogEntry;
  /** A round has no line for its Reset, so that heading is made from the round's own entry. */
  kind: "round" | "reset" | "phase" | "event";
  /** Whose avatar stands beside it: the first player named, unless the line before was theirs too. */
  seat: number | null;
}

export function isHeading({ type }: LogEntry): boolean {
  return type === "roundBegan" || type === "phaseBegan";
}

function actorOf(entry: LogEntry | undefined): number | null {
  if (!entry || isHeading(entry) || entry.isOrder) return null;
  return entry.parts.find(({ seat }) => seat !== null)?.seat ?? null;
}

/** The log as it is drawn. A phase in which nothing has happened gets no heading. */
export function linesOf(entries: LogEntry[]): Line[] {
  return entries.flatMap((entry, index): Line[] => {
    const next = entries[index + 1];
    const heading = (kind: Line["kind"]): Line[] => (next && !isHeading(next) ? [{ entry, kind, seat: null }] : []);
    if (entry.type === "roundBegan") return [{ entry, kind: "round", seat: null }, ...heading("reset")];
    if (entry.type === "phaseBegan") return heading("phase");
    const seat = actorOf(entry);
    return [{ entry, kind: "event", seat: seat === actorOf(entries[index - 1]) ? null : seat }];
  });
}
