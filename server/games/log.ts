import type { Viewer } from "../../rules";
import { type Line, linesFor } from "../../rules/record/record";
import { eventText, type Reader, type Text } from "../../rules/text";
import { noteText } from "../../rules/text/plans";
import { LOG_PAGE } from "../limits";
import { type Page, type PageArguments, pageSize, readCursor, toPage } from "../paging";
import { Refusal } from "../refusal";
import type { Game, Seat } from "./game";
import { type Loaders, type RecordRow, startOf } from "./loaders";
import { factsOf, type LogFacts, NO_FACTS } from "./log-facts";

export type LogLine = Line & { index: number };
export type LogLineView = Text & LogFacts & { index: number; type: string; round: number; isOrder: boolean };

const PLACE = /^line (\d{1,9})$/;

/** A seat's notes count in its own log alone, so they move no index or cursor of another's. */
export function logLengthFor(game: Game, seat: Seat): number {
  return game.logLength + seat.noteCount;
}

export async function readLog(loaders: Loaders, game: Game, seat: Seat, page: PageArguments): Promise<Page<LogLine>> {
  const length = logLengthFor(game, seat);
  const { from, to } = spanOf(page, length);
  const { lines } = await readLines(loaders, game, seat, from, to);
  return toPage(lines, ({ index }) => `line ${index}`, { hasPreviousPage: from > 0, hasNextPage: to < length });
}

/** Lines `from` up to, and not including, `to`, and the rows of the record that hold them. */
export async function readLines(
  loaders: Loaders,
  game: Game,
  { index: seat, noteCount }: Seat,
  from: number,
  to: number,
): Promise<{ lines: LogLine[]; rows: RecordRow[] }> {
  // R11.3
  const viewer: Viewer = game.status === "FINISHED" ? "everything" : seat;
  const rows = from < to ? await loaders.logRows.load({ gameId: game.id, seat, noteCount, from, to }) : [];
  const lines = rows
    .flatMap((row) =>
      linesFor(row.entries, seat, viewer).map((line, at) => ({ ...line, index: startOf(row, seat) + at })),
    )
    .filter(({ index }) => index >= from && index < to);
  return { lines, rows };
}

export function viewLine(reader: Reader, line: LogLine): LogLineView {
  const { index, round } = line;
  if ("note" in line)
    return { index, round, type: line.note.type, isOrder: true, ...NO_FACTS, ...noteText(reader, line.note) };
  const text = eventText(reader, line.event);
  return { index, round, type: line.event.type, isOrder: false, ...factsOf(line.event), ...text };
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
