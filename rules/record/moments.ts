import type { Table, Viewer } from "../engine/table";
import { layersFor, type RecordEntry, withChange } from "./record";

// Moment n is the game after its nth event. Every viewer has the same events, so a secret never adds or moves one.

export interface Moment {
  number: number;
  /** With whatever followed from the event, up to the last question before the next one. */
  table: Table;
}

export interface RoundStart {
  round: number;
  moment: number;
}

/** A run of the record, and how many events came before it. */
export interface Stretch {
  entries: readonly RecordEntry[];
  eventsBefore: number;
}

/** Moments `from` to `to`, as the viewer knew them. The stretch must hold a whole table from before the first. */
export function momentsIn({ entries, eventsBefore }: Stretch, viewer: Viewer, from: number, to: number): Moment[] {
  const tables = new Map<number, Table>();
  let table: Table | undefined;
  let number = eventsBefore;
  for (const entry of entries) {
    table = entry.kind === "table" ? layersFor(entry.table, viewer) : table && withChange(table, entry);
    if (entry.kind === "event") number++;
    if (number > to) break;
    const isShown = entry.kind === "event" || (entry.kind === "change" && entry.trails);
    if (!isShown || number < from) continue;
    if (!table) throw new Error("A fold needs a whole table to begin from");
    tables.set(number, table);
  }
  return [...tables].map(([number, table]) => ({ number, table }));
}

export function roundStartsIn(entries: readonly RecordEntry[], eventsBefore: number): RoundStart[] {
  return entries
    .filter((entry) => entry.kind === "event")
    .flatMap(({ event }, at) =>
      event.type === "roundBegan" ? { round: event.round, moment: eventsBefore + at + 1 } : [],
    );
}
