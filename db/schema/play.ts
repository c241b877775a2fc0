import { sql } from "drizzle-orm";
import { boolean, index, integer, json, pgTable, primaryKey, smallint, text, unique } from "drizzle-orm/pg-core";
import type { GameState, RecordEntry } from "../../rules";
import type { RoundStart } from "../../rules/record/moments";
import { instant } from "./columns";
import { gameReference } from "./games";

/** The engine's state after the latest input. */
export const snapshots = pgTable("snapshots", {
  gameId: gameReference().primaryKey(),
  format: smallint().notNull(),
  state: json().$type<GameState>().notNull(),
  inputCount: integer().notNull(),
  recordCount: integer().notNull(),
});

/** `automatic` is an answer with nothing to choose, and `timeout` one for a private wait whose time ran out. */
export const INPUT_SOURCES = ["person", "bot", "automatic", "order", "timeout"] as const;
export type InputSource = (typeof INPUT_SOURCES)[number];

/** Every accepted answer, in order. */
export const inputs = pgTable(
  "inputs",
  {
    gameId: gameReference(),
    position: integer().notNull(),
    seat: smallint().notNull(),
    promptId: text().notNull(),
    optionIds: text().array().notNull(),
    source: text({ enum: INPUT_SOURCES }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.position] }),
    unique("inputs_one_per_prompt").on(table.gameId, table.seat, table.promptId),
  ],
);

/** An input, with its time in milliseconds since the epoch. */
export type PackedInput = [seat: number, promptId: string, optionIds: string[], source: InputSource, at: number];

/** What a packed game keeps in place of its snapshot and its inputs. */
export const archives = pgTable("archives", {
  gameId: gameReference().primaryKey(),
  seed: text().notNull(),
  inputs: json().$type<PackedInput[]>().notNull(),
});

/** What one commit added to a game's record. In a packed game, all from one row with a whole table up to the next. */
export const records = pgTable(
  "records",
  {
    gameId: gameReference(),
    position: integer().notNull(),
    format: smallint().notNull(),
    entries: json().$type<RecordEntry[]>().notNull(),
    /** Whether a whole table is among the entries, so that folding can start here. */
    hasTable: boolean().notNull(),
    /** The rounds that begin here, each with a whole table. */
    roundStarts: json().$type<RoundStart[]>().notNull().default([]),
    /** The log's length before and after this row, so that a page of the log reads only its own rows. */
    logStart: integer().notNull(),
    logEnd: integer().notNull(),
    /** By seat, how many notes it had before and after this row. A seat's own log is longer by that many lines. */
    noteStarts: integer().array().notNull(),
    noteEnds: integer().array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.position] }),
    index("records_by_log").on(table.gameId, table.logEnd),
    index("records_with_tables").on(table.gameId, table.logStart).where(sql`${table.hasTable}`),
  ],
);
