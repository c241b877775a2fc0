import type { GameEvent, Happening } from "../engine/events";
import type { Seat } from "../engine/state";
import {
  type HiddenTable,
  type OpenTable,
  type SeatSecrets,
  seesEverything,
  type Table,
  type Viewer,
} from "../engine/table";
import type { Note } from "../orders/orders";
import { applyPatch, type Patch } from "./patch";

export const RECORD_FORMAT = 1;

/** A layer of the table, which is also who may see it: everyone, one seat, or nobody before the end. */
export type Layer = "open" | Seat | "hidden";

export type RecordEntry =
  | ({ readonly kind: "event"; readonly round: number } & Happening)
  /** What a seat's orders did. No other seat ever has a line for it, even once the game is over. */
  | { readonly kind: "note"; readonly round: number; readonly seat: Seat; readonly note: Note }
  /** A bot answered for the seat's owner. It is no line of any log. */
  | { readonly kind: "covered"; readonly round: number; readonly seat: Seat }
  /** It comes before the event that tells of it. */
  | { readonly kind: "change"; readonly layer: Layer; readonly patch: Patch }
  /** Every layer, at the start, once a round and at the end. A fold can begin at any of these. */
  | { readonly kind: "table"; readonly table: WholeTable };

export interface WholeTable {
  readonly open: OpenTable;
  readonly secrets: readonly SeatSecrets[];
  readonly hidden: HiddenTable;
}

export interface LogEntry {
  readonly round: number;
  readonly event: GameEvent;
}

/** A line of one seat's log. */
export type Line = LogEntry | { readonly round: number; readonly note: Note };

/** The table that a viewer saw after these entries. They must include a whole table. */
export function foldTable(entries: readonly RecordEntry[], viewer: Viewer): Table {
  const start = entries.findLastIndex((entry) => entry.kind === "table");
  const first = entries[start];
  if (first?.kind !== "table") throw new Error("A fold needs a whole table to begin from");
  const all = seesEverything(viewer, first.table.open.phase);
  const table: Table = {
    open: first.table.open,
    secrets: first.table.secrets.map((secrets, seat) => (all || seat === viewer ? secrets : null)),
    hidden: all ? first.table.hidden : null,
  };
  for (const entry of entries.slice(start + 1)) {
    if (entry.kind !== "change") continue;
    const { layer, patch } = entry;
    if (layer === "open") table.open = applyPatch(table.open, patch);
    else if (layer === "hidden") table.hidden &&= applyPatch(table.hidden, patch);
    else table.secrets[layer] &&= applyPatch(table.secrets[layer], patch);
  }
  return table;
}

export function eventFor({ event, secret }: Happening, viewer: Viewer): GameEvent {
  return secret && (viewer === "everything" || secret.seats.some((seat) => seat === viewer)) ? secret.event : event;
}

/** The events among these entries, as the viewer may know them. Every viewer gets one line for each. */
export function logFor(entries: readonly RecordEntry[], viewer: Viewer): LogEntry[] {
  return entries.flatMap((entry) =>
    entry.kind === "event" ? { round: entry.round, event: eventFor(entry, viewer) } : [],
  );
}

/** A seat's log: the events as `viewer` may know them, with the seat's own notes among them. */
export function linesFor(entries: readonly RecordEntry[], seat: Seat, viewer: Viewer = seat): Line[] {
  return entries.flatMap((entry): Line[] => {
    if (entry.kind !== "note") return logFor([entry], viewer);
    return entry.seat === seat ? [{ round: entry.round, note: entry.note }] : [];
  });
}
