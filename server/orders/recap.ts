import type { CardSet } from "../../rules";
import { chooseRecap, type Recap, type RecapKind } from "../../rules/recap";
import { recapLineText } from "../../rules/recap/text";
import type { Reader, Text } from "../../rules/text";
import type { Game, Seat } from "../games/game";
import { type Loaders, type RecordRow, startOf } from "../games/loaders";
import { logLengthFor, readLines } from "../games/log";

/** Several rounds of a full table. After a longer absence, the board says more than what came before them. */
const RECAP_SPAN = 400;

export type RecapLineView = Text & { kind: RecapKind; round: number };

export interface RecapView {
  lines: RecapLineView[];
  more: number;
  /** The part of the seat's log that it sums up. */
  from: number;
  upTo: number;
}

/** What mattered to a seat since its owner last looked, or null if nothing did. Outside a request, `createLoaders(db)`. */
export async function readRecap(loaders: Loaders, game: Game, seat: Seat, reader: Reader): Promise<RecapView | null> {
  const { lines, more } = await unseen(loaders, reader.set, game, seat);
  if (lines.length === 0) return null;
  return {
    lines: lines.map((line) => ({
      kind: line.kind,
      round: line.round,
      ...recapLineText(reader, line),
    })),
    more,
    from: seat.seenLines,
    upTo: logLengthFor(game, seat),
  };
}

export async function unseen(loaders: Loaders, set: CardSet, game: Game, seat: Seat): Promise<Recap> {
  const to = logLengthFor(game, seat);
  const from = Math.max(seat.seenLines, to - RECAP_SPAN);
  const { lines, rows } = await readLines(loaders, game, seat, from, to);
  const covered = rows.flatMap((row) => coveredRounds(row, seat.index, from));
  return chooseRecap(set, seat.index, lines, covered);
}

/** The round of each answer that a bot gave for a seat, from line `from` of its log on. */
function coveredRounds(row: RecordRow, seat: number, from: number): number[] {
  let line = startOf(row, seat);
  return row.entries.flatMap((entry) => {
    if (entry.kind === "event" || (entry.kind === "note" && entry.seat === seat)) line++;
    return entry.kind === "covered" && entry.seat === seat && line >= from ? entry.round : [];
  });
}
