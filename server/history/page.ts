import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { historyEntries as entries, games, users } from "../../db/schema";
import { findGames, type Game } from "../games/game";
import { isUuid } from "../ids";
import { GAMES_PAGE } from "../limits";
import { type Page, type PageArguments, pageSize, readCursor, toPage } from "../paging";
import { Refusal } from "../refusal";
import { type HistoryFilter, type Search, searchFor } from "./filter";

/** A player's games by when they ended, latest first, and then by id. Neither changes, so a cursor stays good. */
export async function readHistory(
  db: Db,
  userId: string,
  filter: HistoryFilter,
  page: PageArguments,
): Promise<Page<Game>> {
  const isBack = (page.last ?? page.before ?? null) !== null;
  if (isBack && (page.first ?? page.after ?? null) !== null) throw new Refusal("oneWayOnly");
  const size = pageSize(page, isBack ? "last" : "first", GAMES_PAGE);
  const beyond = beyondCursor(page, isBack ? "before" : "after");
  const search = await searchFor(db, userId, filter);

  const { rows } = await db.execute<{ id: string }>(nearest(userId, search, { beyond, isBack, limit: size + 1 }));
  const ids = rows.slice(0, size).map(({ id }) => id);
  if (isBack) ids.reverse();
  const found = ids.length > 0 ? await findGames(db, inArray(games.id, ids)) : [];
  found.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const [hasMore, hasCursor] = [rows.length > size, beyond !== undefined];
  return toPage(found, (game) => `ended ${game.endedAt?.getTime()} ${game.id}`, {
    hasPreviousPage: isBack ? hasMore : hasCursor,
    hasNextPage: isBack ? hasCursor : hasMore,
  });
}

function beyondCursor(page: PageArguments, field: "after" | "before"): SQL | undefined {
  const [time, id] = readCursor(page, field, /^ended (\d{1,13}) (.+)$/) ?? [];
  if (id === undefined) return undefined;
  if (!isUuid(id)) throw new Refusal("badCursor", field);
  const side = field === "after" ? sql`<` : sql`>`;
  return sql`(${entries.endedAt}, ${entries.gameId}) ${side} (${new Date(Number(time))}, ${id})`;
}

interface Reach {
  beyond: SQL | undefined;
  isBack: boolean;
  limit: number;
}

/**
 * Each ending and seat count that is wanted is one run of the primary key, in order of time. This takes a page from
 * each run and merges them, so no filter reads a row that it does not match, however rare its games are.
 */
function nearest(userId: string, search: Search, { beyond, isBack, limit }: Reach): SQL {
  const { opponentId, endings, seatCounts, since, until } = search;
  const way = isBack ? sql`asc` : sql`desc`;
  const inRun = and(
    eq(entries.userId, userId),
    eq(entries.withId, opponentId ?? userId),
    eq(entries.ending, sql`wanted_ending`),
    eq(entries.seatCount, sql`wanted_seats`),
    since ? sql`${entries.endedAt} >= ${since}` : undefined,
    until ? sql`${entries.endedAt} < ${until}` : undefined,
    beyond,
  );
  return sql`
    select game_id as id
    from unnest(${sql.param(endings)}::text[]) wanted_ending,
      unnest(${sql.param(seatCounts)}::smallint[]) wanted_seats,
      lateral (
        select ended_at, game_id from ${entries} where ${inRun}
        order by ended_at ${way}, game_id ${way} limit ${limit}
      ) run
    where ${opponentId === null ? sql`true` : isSomebodyElse(opponentId, userId)}
    order by ended_at ${way}, game_id ${way} limit ${limit}`;
}

/** An old address must not tell which of the deleted players somebody was. */
function isSomebodyElse(opponentId: string, userId: string): SQL {
  const isThere = and(eq(users.id, opponentId), isNull(users.deletedAt));
  return opponentId === userId ? sql`false` : sql`exists (select from ${users} where ${isThere})`;
}
