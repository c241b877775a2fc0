import { and, count, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { historyEntries as entries } from "../../db/schema";
import { COUNTED } from "./filter";

export interface Tally {
  games: number;
  won: number;
  lost: number;
}

export interface PlayerRecord {
  withPeople: Tally;
  botsOnly: Tally;
}

export async function readRecord(db: Db, userId: string): Promise<PlayerRecord> {
  const isBotsOnly = sql<boolean>`cardinality(${entries.people}) = 1`;
  const rows = await db
    .select({ isBotsOnly, games: count(), won: count(sql`case when ${entries.ending} = 'won' then 1 end`) })
    .from(entries)
    .where(and(eq(entries.userId, userId), eq(entries.withId, userId), inArray(entries.ending, COUNTED)))
    .groupBy(isBotsOnly);
  const tally = (botsOnly: boolean): Tally => {
    const { games = 0, won = 0 } = rows.find((row) => row.isBotsOnly === botsOnly) ?? {};
    return { games, won, lost: games - won };
  };
  return { withPeople: tally(false), botsOnly: tally(true) };
}
