import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { historyOpponents, users } from "../../db/schema";
import { OPPONENTS_OFFERED } from "./limits";

export interface Player {
  id: string;
  name: string;
}

/** The people in a player's history who still have an account, the latest first. */
export function listOpponents(db: Db, userId: string): Promise<Player[]> {
  const { opponentId, lastEndedAt } = historyOpponents;
  // A subquery, since a join would let the planner read every opponent and sort them.
  const name = sql<string>`(${db.select({ name: users.name }).from(users).where(eq(users.id, opponentId))})`;
  return db
    .select({ id: opponentId, name })
    .from(historyOpponents)
    .where(and(eq(historyOpponents.userId, userId), isNotNull(name)))
    .orderBy(desc(lastEndedAt), desc(opponentId))
    .limit(OPPONENTS_OFFERED);
}

/** Today's names. A deleted account has none. */
export async function namesOf(db: Db, ids: string[]): Promise<Map<string, string>> {
  const rows = await db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(sql`${users.id} = any(${sql.param([...new Set(ids)])})`);
  return new Map(rows.flatMap(({ id, name }) => (name === null ? [] : [[id, name]])));
}
