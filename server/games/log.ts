import { type LogEntry, logFor, type Viewer } from "../../rules";
import { LOG_PAGE } from "../limits";
import { type Page, type PageArguments, pageSize, readCursor, toPage } from "../paging";
import { Refusal } from "../refusal";
import type { Game } from "./game";
import type { Loaders } from "./loaders";

export type LogLine = LogEntry & { index: number };

const PLACE = /^line (\d{1,9})$/;

export async function readLog(
  loaders: Loaders,
  game: Game,
  viewer: Viewer,
  page: PageArguments,
): Promise<Page<LogLine>> {
  const { from, to } = spanOf(page, game.logLength);
  const rows = from < to ? await loaders.logRows.load({ gameId: game.id, from, to }) : [];
  const lines = rows
    .flatMap(({ entries, logStart }) =>
      logFor(entries, viewer).map((entry, at) => ({ ...entry, index: logStart + at })),
    )
    .filter(({ index }) => index >= from && index < to);
  return toPage(lines, ({ index }) => `line ${index}`, { hasPreviousPage: from > 0, hasNextPage: to < game.logLength });
}

function spanOf(page: PageArguments, length: number): { from: number; to: number } {
  const [hasFirst, hasLast] = [page.first, page.last].map((size) => typeof size === "number");
  if (hasFirst && hasLast) throw new Refusal("bothDirections");
  const [after = -1] = readCursor(page, "after", PLACE) ?? [];
  const [before = length] = readCursor(page, "before", PLACE) ?? [];
  const to = Math.min(Number(before), length);
  const from = Math.min(Number(after) + 1, to);
  return hasLast || (page.before && !hasFirst)
    ? { from: Math.max(from, to - pageSize(page, "last", LOG_PAGE)), to }
    : { from, to: Math.min(to, from + pageSize(page, "first", LOG_PAGE)) };
}
