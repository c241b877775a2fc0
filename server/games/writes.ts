// A move is stored by one statement. Its first part, `game`, gives the game's id only if the game is still as it was
// read. Every other part, here and elsewhere, must select from that one, and so does nothing otherwise.
import type { Db } from "../../db";
import { type Part, part, runBatch } from "../../db/batch";
import { CHANNEL } from "../../db/connection";
import type { Advance } from "./advance";
import type { Game, Seat, Snapshot } from "./game";
import type { RecordRow } from "./loaders";

/** Stores all of it, and sends the notice, unless the game has changed since `before`. Returns whether it did. */
export function writeAdvance(db: Db, before: Game, advance: Advance, notice: string[]): Promise<boolean> {
  const { game, record, inputs, writes } = advance;
  const parts = [
    swapGame(before, game),
    putSnapshot(game.snapshot),
    addInputs(inputs),
    ...(record ? [addRecord(record)] : []),
    changeSeats(before.seats, game.seats),
    ...writes,
  ];
  return swap(db, parts, notice);
}

/** The same for a change to seats alone, of the kind that a move makes. */
export function writeSeats(db: Db, before: Game, seats: Seat[], notice: string[]): Promise<boolean> {
  return swap(
    db,
    [swapGame(before, { ...before, revision: before.revision + 1 }), changeSeats(before.seats, seats)],
    notice,
  );
}

async function swap(db: Db, parts: Part[], notice: string[]): Promise<boolean> {
  const last =
    notice.length > 0 ? part`select pg_notify(${CHANNEL}, ${notice.join(" ")}) from game` : part`select from game`;
  return (await runBatch(db, parts, last)) > 0;
}

/** Runs parts by themselves, for a game that is locked. */
export async function writeLocked(tx: Db, gameId: string, writes: Part[]): Promise<void> {
  if (writes.length > 0) await runBatch(tx, [part`game as (select ${gameId}::uuid as id)`, ...writes], part`select`);
}

/** If it has to wait for the row's lock, Postgres compares the revision again afterwards. */
function swapGame(before: Game, { revision, round, logLength, publicVersion, publicDigest }: Game): Part {
  return part`game as (
    update games set revision = ${revision}, round = ${round}, log_length = ${logLength},
      public_version = ${publicVersion}, public_digest = ${publicDigest}
    where id = ${before.id} and revision = ${before.revision} returning id)`;
}

function putSnapshot({ format, state, inputCount, recordCount }: Snapshot): Part {
  return part`snapshot as (
    insert into snapshots (game_id, format, state, input_count, record_count)
    select id, ${format}, ${JSON.stringify(state)}, ${inputCount}, ${recordCount} from game
    on conflict (game_id) do update set format = excluded.format, state = excluded.state,
      input_count = excluded.input_count, record_count = excluded.record_count)`;
}

function addInputs(inputs: Advance["inputs"]): Part {
  return part`new_inputs as (
    insert into inputs (game_id, position, seat, prompt_id, option_ids, source, created_at)
    select game.id, given.* from game, json_to_recordset(${JSON.stringify(inputs)}) as given (
      position integer, seat smallint, "promptId" text, "optionIds" text[], source text, "createdAt" timestamptz))`;
}

function addRecord(row: RecordRow): Part {
  return part`new_record as (
    insert into records (
      game_id, position, format, entries, has_table, round_starts, log_start, log_end, note_starts, note_ends)
    select id, ${row.position}, ${row.format}, ${JSON.stringify(row.entries)}, ${row.hasTable},
      ${JSON.stringify(row.roundStarts)}, ${row.logStart}, ${row.logEnd}, ${row.noteStarts}, ${row.noteEnds}
    from game)`;
}

function changeSeats(before: Seat[], after: Seat[]): Part {
  const changed = after.flatMap((seat, at) => {
    if (seat === before[at]) return [];
    const { index, version, viewDigest, noteCount, seenLines, bankMs } = seat;
    const orders = seat.orders === before[at]?.orders ? null : JSON.stringify(seat.orders);
    return { index, version, viewDigest, noteCount, seenLines, bankMs, orders };
  });
  return part`changed_seats as (
    update seats set version = given.version, view_digest = given."viewDigest", note_count = given."noteCount",
      seen_lines = given."seenLines", bank_ms = given."bankMs", orders = coalesce(given.orders::json, seats.orders)
    from json_to_recordset(${JSON.stringify(changed)}) as given (index smallint, version integer, "viewDigest" text,
      "noteCount" integer, "seenLines" integer, "bankMs" integer, orders text)
    where game_id = (select id from game) and seats.index = given.index)`;
}
