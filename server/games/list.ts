import { and, desc, eq, inArray, not, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { type GameStatus, games, seats } from "../../db/schema";
import { isUuid } from "../ids";
import { GAMES_PAGE } from "../limits";
import { type Page, type PageArguments, pageSize, readCursor, toPage } from "../paging";
import { Refusal } from "../refusal";
import { findGames, type Game } from "./game";

/** A player's games by when they were created, newest first: an order that no move can disturb. */
export async function listGames(
  db: Db,
  userId: string,
  page: PageArguments & { status?: GameStatus | null | undefined },
): Promise<Page<Game>> {
  const size = pageSize(page, "first", GAMES_PAGE);
  const [time, id] = readCursor(page, "after", /^game (\d{1,13}) (.+)$/) ?? [];
  if (id !== undefined && !isUuid(id)) throw new Refusal("badCursor", "after");
  const isOlder = id && sql`(${seats.gameCreatedAt}, ${seats.gameId}) < (${new Date(Number(time))}, ${id})`;
  const chosen = db
    .select({ id: seats.gameId })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.ownerId, userId), hasStatus(page.status), isOlder || undefined))
    .orderBy(desc(seats.gameCreatedAt), desc(seats.gameId))
    .limit(size + 1);
  const found = await findGames(db, inArray(games.id, chosen));
  found.sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime() || (a.id < b.id ? 1 : -1));
  return toPage(found.slice(0, size), (game) => `game ${game.createdAt.getTime()} ${game.id}`, {
    hasPreviousPage: id !== undefined,
    hasNextPage: found.length > size,
  });
}

function hasStatus(status: GameStatus | null | undefined): SQL | undefined {
  if (!status) return undefined;
  // The status implies this, which lets an index pass over the games that have ended.
  return and(eq(games.status, status), status === "OPEN" || status === "PLAYING" ? not(seats.isOver) : undefined);
}
