import type { Draw } from "../draws";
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
import type { Throw } from "../engine/throws";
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
  /** The dice of a fight or a Speed check as they first fell. It is public, and no line of any log. */
  | { readonly kind: "throw"; readonly round: number; readonly throw: Throw }
  /** For checking the game against its seed. It is no line of any log. */
  | Draw
  /** It comes before the event that tells of it, unless it `trails` the last one, on the way to the next question. */
  | { readonly kind: "change"; readonly layer: Layer; readonly patch: Patch; readonly trails?: true }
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
  return entries.slice(start + 1).reduce(withChange, layersFor(first.table, viewer));
}

export function layersFor({ open, secrets, hidden }: WholeTable, viewer: Viewer): Table {
  const all = seesEverything(viewer, open.phase);
  return {
    open,
    secrets: secrets.map((own, seat) => (all || seat === viewer ? own : null)),
    hidden: all ? hidden : null,
  };
}

/** A layer that the table lacks stays out of it, and the table itself is left as it was. */
export function withChange(table: Table, entry: RecordEntry): Table {
  if (entry.kind !== "change") return table;
  const { layer, patch } = entry;
  if (layer === "open") return { ...table, open: applyPatch(table.open, patch) };
  if (layer === "hidden") return { ...table, hidden: table.hidden && applyPatch(table.hidden, patch) };
  return {
    ...table,
    secrets: table.secrets.map((own, seat) => (own && seat === layer ? applyPatch(own, patch) : own)),
  };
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

/** A seat's log: the events as `viewer` may know them, with the seat's own notes among them. A spectator has none. */
export function linesFor(
  entries: readonly RecordEntry[],
  seat: Seat | null,
  viewer: Viewer = seat ?? "spectator",
): Line[] {
  return entries.flatMap((entry): Line[] => {
    if (entry.kind !== "note") return logFor([entry], viewer);
    return entry.seat === seat ? [{ round: entry.round, note: entry.note }] : [];
  });
}
