import type { Seat } from "../engine/state";
import { linesFor, type RecordEntry } from "../record/record";

/** An entry with the index, in one seat's log, of its own line or else of the next. */
export type Placed = RecordEntry & { readonly line: number };

export function placeIn(seat: Seat, entries: readonly RecordEntry[]): Placed[] {
  let next = 0;
  return entries.map((entry) => {
    const line = next;
    next += linesFor([entry], seat).length;
    return { ...entry, line };
  });
}
