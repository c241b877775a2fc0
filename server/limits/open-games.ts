import { and, count, eq, isNull, ne, not, or, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { seats } from "../../db/schema";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { OPEN_GAMES } from ".";

/** Call it before giving a person a seat, in the same transaction. */
export async function checkOpenGames({ config }: Services, tx: Db, userId: string): Promise<void> {
  if (config.rateLimits === "off") return;
  // Only one of two at once gets the last place.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`games of ${userId}`}, 0))`);
  const [open] = await tx
    .select({ games: count() })
    .from(seats)
    .where(and(eq(seats.ownerId, userId), not(seats.isOver), or(isNull(seats.cover), ne(seats.cover, "resigned"))));
  if (open && open.games >= OPEN_GAMES) throw new Refusal("tooManyGames");
}
