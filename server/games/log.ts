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

/** `index` counts the reader's own lines, and `moment` the events up to here, which every reader has. */
export type LogLine = Line & { index: number; moment: number };
export type LogLineView = Text &
  LogFacts & { index: number; moment: number; type: string; round: number; isOrder: boolean };

const PLACE = /^line (\d{1,9})$/;

/** A seat's notes count in its own log alone, so they move no index or cursor of another's. */
export function logLengthFor(game: Game, seat: Seat | null): number {
  return game.logLength + (seat?.noteCount ?? 0);
}

/** With no seat, it is the log of a spectator. The first `skipped` lines are left out of any page. */
export async function readLog(
  loaders: Loaders,
  game: Game,
  seat: Seat | null,
  page: PageArguments,
  skipped = 0,
): Promise<Page<LogLine>> {
  const length = logLengthFor(game, seat);
  const { from, to } = spanOf(page, length, skipped);
  const { lines } = await readLines(loaders, game, seat, from, to);
  return toPage(lines, ({ index }) => `line ${index}`, { hasPreviousPage: from > 0, hasNextPage: to < length });
}

/** Lines `from` up to, and not including, `to`, and the rows of the record that hold them. */
export async function readLines(
  loaders: Loaders,
  game: Game,
  own: Seat | null,
  from: number,
  to: number,
): Promise<{ lines: LogLine[]; rows: RecordRow[] }> {
  const [seat, noteCount] = own ? [own.index, own.noteCount] : [null, 0];
  // R11.3
  const viewer: Viewer = seat === null ? "spectator" : game.status === "FINISHED" ? "everything" : seat;
  const rows = from < to ? await loaders.logRows.load({ gameId: game.id, seat, noteCount, from, to }) : [];
  const lines = rows.flatMap((row) => linesIn(row, seat, viewer)).filter(({ index }) => index >= from && index < to);
  return { lines, rows };
}

/** A row's lines of one seat's log, with the events as `viewer` may know them. */
export function linesIn(row: RecordRow, seat: number | null, viewer: Viewer): LogLine[] {
  let moment = row.logStart;
  return linesFor(row.entries, seat, viewer).map((line, at) => {
    if ("event" in line) moment++;
    return { index: startOf(row, seat) + at, moment, ...line };
  });
}

export function viewLine(reader: Reader, line: LogLine): LogLineView {
  const { index, moment, round } = line;
  const isOrder = "note" in line;
  const { type } = isOrder ? line.note : line.event;
  const { text, parts } = isOrder ? noteText(reader, line.note) : eventText(reader, line.event);
  // Several times faster than spreading, and every push has lines.
  return Object.assign({ index, moment, round, type, isOrder, text, parts }, isOrder ? NO_FACTS : factsOf(line.event));
}

function spanOf(page: PageArguments, length: number, skipped: number): { from: number; to: number } {
  const [hasFirst, hasLast] = [page.first, page.last].map((size) => typeof size === "number");
  if (hasFirst && hasLast) throw new Refusal("bothDirections");
  const [after = -1] = readCursor(page, "after", PLACE) ?? [];
  const [before = length] = readCursor(page, "before", PLACE) ?? [];
  const to = Math.min(Number(before), length);
  const from = Math.min(Math.max(Number(after) + 1, skipped), to);
  return hasLast || (page.before && !hasFirst)
    ? { from: Math.max(from, to - pageSize(page, "last", LOG_PAGE)), to }
    : { from, to: Math.min(to, from + pageSize(page, "first", LOG_PAGE)) };
}
