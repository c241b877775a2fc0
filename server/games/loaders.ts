import DataLoader from "dataloader";
import { and, asc, eq, gt, gte, inArray, lt, lte, max, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../db";
import { records, snapshots } from "../../db/schema";
import { RECORD_FORMAT } from "../../rules";
import type { Snapshot } from "./game";

export type RecordRow = typeof records.$inferSelect;

/** Lines `from` up to, and not including, `to` of a seat's log with `noteCount` notes in all, or of a spectator's. */
export interface LogSpan {
  gameId: string;
  seat: number | null;
  noteCount: number;
  from: number;
  to: number;
}

/** The heavy parts of games, read only when asked for, and for a whole list in one query. */
export interface Loaders {
  snapshot: DataLoader<string, Snapshot | undefined>;
  /** The record from its last whole table on. */
  recordEnd: DataLoader<string, RecordRow[]>;
  logRows: Pick<DataLoader<LogSpan, RecordRow[]>, "load">;
}

export function createLoaders(db: Db): Loaders {
  // A subscription keeps its loaders from one push to the next, so they must not remember.
  const options = { cache: false };
  return {
    snapshot: new DataLoader(async (ids) => {
      const rows = await db.select().from(snapshots).where(inArray(snapshots.gameId, ids));
      return ids.map((id) => rows.find(({ gameId }) => gameId === id));
    }, options),
    recordEnd: new DataLoader((ids) => readRecordEnds(db, ids), options),
    logRows: new DataLoader((spans) => readLogRows(db, spans), options),
  };
}

/** Loaders that need no query for lines which are all in this row. */
export function withRow(loaders: Loaders, row: RecordRow): Loaders {
  const holds = ({ gameId, seat, from, to }: LogSpan): boolean =>
    gameId === row.gameId && startOf(row, seat) <= from && to <= endOf(row, seat);
  return { ...loaders, logRows: { load: async (span) => (holds(span) ? [row] : loaders.logRows.load(span)) } };
}

async function readRecordEnds(db: Db, ids: readonly string[]): Promise<RecordRow[][]> {
  const tables = alias(records, "tables");
  const starts = db
    .select({ gameId: tables.gameId, start: max(tables.position).as("start") })
    .from(tables)
    .where(and(inArray(tables.gameId, ids), tables.hasTable))
    .groupBy(tables.gameId)
    .as("starts");
  const joined = await db
    .select({ row: records })
    .from(records)
    .innerJoin(starts, and(eq(starts.gameId, records.gameId), gte(records.position, starts.start)))
    .orderBy(asc(records.position));
  const rows = joined.map(({ row }) => readable(row));
  return ids.map((id) => rows.filter(({ gameId }) => gameId === id));
}

async function readLogRows(db: Db, spans: readonly LogSpan[]): Promise<RecordRow[][]> {
  const overlaps = spans.map(({ gameId, seat, noteCount, from, to }) =>
    and(
      eq(records.gameId, gameId),
      // The last two conditions imply these two, which the index can serve.
      gt(records.logEnd, from - noteCount),
      endsByRowOf(db, gameId, to),
      gt(seat === null ? sql`${records.logEnd}` : sql`${records.logEnd} + ${records.noteEnds}[${seat + 1}]`, from),
      lt(seat === null ? sql`${records.logStart}` : sql`${records.logStart} + ${records.noteStarts}[${seat + 1}]`, to),
    ),
  );
  const rows = await db
    .select()
    .from(records)
    .where(or(...overlaps))
    .orderBy(asc(records.position));
  return spans.map(({ gameId, seat, from, to }) =>
    rows.filter((row) => row.gameId === gameId && endOf(row, seat) > from && startOf(row, seat) < to).map(readable),
  );
}

/** Holds up to the row with the game's `count`th event, if it has so many. It gives a scan of the index an end. */
export function endsByRowOf(db: Db, gameId: string, count: number): SQL {
  const later = alias(records, "later");
  const end = db
    .select({ logEnd: later.logEnd })
    .from(later)
    .where(and(eq(later.gameId, gameId), gte(later.logEnd, count)))
    .orderBy(asc(later.logEnd))
    .limit(1);
  return lte(records.logEnd, sql`coalesce(${end}, ${count})`);
}

/** The index, in a seat's log, of a row's first line. */
export function startOf({ logStart, noteStarts }: RecordRow, seat: number | null): number {
  return logStart + (seat === null ? 0 : (noteStarts[seat] ?? 0));
}

function endOf({ logEnd, noteEnds }: RecordRow, seat: number | null): number {
  return logEnd + (seat === null ? 0 : (noteEnds[seat] ?? 0));
}

export function readable(row: RecordRow): RecordRow {
  if (row.format === RECORD_FORMAT) return row;
  throw new Error(`Game ${row.gameId} is recorded in format ${row.format}, which this release cannot read.`);
}
