import { and, asc, desc, eq, gte, lt, lte, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { records } from "../../db/schema";
import type { RoundStart, Stretch } from "../../rules/record/moments";
import { endsByRowOf, type RecordRow, readable } from "../games/loaders";

/** The rows that hold any part of moments `from` to `to`, in order. */
export async function rowsOfMoments(db: Db, gameId: string, from: number, to: number): Promise<RecordRow[]> {
  const rows = await db
    .select()
    .from(records)
    .where(
      and(
        eq(records.gameId, gameId),
        gte(records.logEnd, from),
        endsByRowOf(db, gameId, to + 1),
        lte(records.logStart, to),
      ),
    );
  // Ordering them in the query would tempt it to walk the whole game by its primary key.
  return rows.map(readable).sort((a, b) => a.position - b.position);
}

/** The record of moments `from` to `to`, from the row in which the round of the first began, or from the deal. */
export async function stretchFor(db: Db, gameId: string, from: number, to: number): Promise<Stretch> {
  const [start] = await db
    .select({ logEnd: records.logEnd })
    .from(records)
    .where(
      and(
        eq(records.gameId, gameId),
        sql`${records.hasTable}`,
        lt(records.logStart, from),
        lte(sql`(${records.roundStarts} -> 0 ->> 'moment')::integer`, from),
      ),
    )
    .orderBy(desc(records.logStart))
    .limit(1);
  const rows = await rowsOfMoments(db, gameId, start?.logEnd ?? 0, to);
  return { entries: rows.flatMap(({ entries }) => entries), eventsBefore: rows[0]?.logStart ?? 0 };
}

export async function readRoundStarts(db: Db, gameId: string): Promise<RoundStart[]> {
  const rows = await db
    .select({ roundStarts: records.roundStarts })
    .from(records)
    .where(and(eq(records.gameId, gameId), sql`${records.hasTable}`))
    .orderBy(asc(records.logStart));
  return rows.flatMap(({ roundStarts }) => roundStarts);
}
