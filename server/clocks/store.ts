import type { Db } from "../../db";
import { type Part, part } from "../../db/batch";
import type { Game, Wait } from "../games/game";
import { writeLocked } from "../games/writes";
import { warningTime } from "./timer";

/** The id of a wait or a proposal, and when it is next due, if ever. */
type Alarm = [subject: string, at: Date | null];

export function setAlarms(tx: Db, game: Game, alarms: Alarm[], now: Date): Promise<void> {
  return writeLocked(tx, game.id, alarmWrites(alarms, now));
}

/** Stores waits of a locked game. `game.waits` is as stored. */
export async function storeWaits(tx: Db, game: Game, kept: Wait[], ended: Wait[], now: Date): Promise<void> {
  // One after the other, since a new wait may take the seat of one that ends.
  await writeLocked(tx, game.id, waitWrites(game, [], ended, now));
  await writeLocked(tx, game.id, waitWrites(game, kept, [], now));
}

/** Each wait goes with the work for its warning or deadline. No seat may be among both `kept` and `ended`. */
export function waitWrites(game: Game, kept: Wait[], ended: Wait[], now: Date): Part[] {
  const wasTimed = ({ id }: Wait): boolean => game.waits.some((old) => old.id === id && old.dueAt);
  const alarms = [...kept, ...ended.map((wait) => ({ ...wait, dueAt: null }))]
    .filter((wait) => wait.dueAt || wasTimed(wait))
    .map((wait): Alarm => [wait.id, warningTime(game, wait) ?? wait.dueAt]);
  return [
    ...(ended.length > 0 ? [dropWaits(ended)] : []),
    ...(kept.length > 0 ? [putWaits(kept)] : []),
    ...alarmWrites(alarms, now),
  ];
}

function dropWaits(ended: Wait[]): Part {
  return part`ended_waits as (
    delete from waits where game_id = (select id from game) and id = any(${ended.map(({ id }) => id)}))`;
}

function putWaits(kept: Wait[]): Part {
  return part`kept_waits as (
    insert into waits (
      game_id, id, seat, is_private, since, due_at, runs_from, left_ms, limit_ms, is_announced, is_warned)
    select game.id, given.* from game, json_to_recordset(${JSON.stringify(kept)}) as given (
      id uuid, seat smallint, "isPrivate" boolean, since timestamptz, "dueAt" timestamptz, "runsFrom" timestamptz,
      "leftMs" integer, "limitMs" integer, "isAnnounced" boolean, "isWarned" boolean)
    on conflict (id) do update set is_private = excluded.is_private, since = excluded.since, due_at = excluded.due_at,
      runs_from = excluded.runs_from, left_ms = excluded.left_ms, limit_ms = excluded.limit_ms,
      is_announced = excluded.is_announced, is_warned = excluded.is_warned)`;
}

/** An alarm that is set again gets a new id, since a node that is doing the old one deletes that when it is done. */
function alarmWrites(alarms: Alarm[], now: Date): Part[] {
  if (alarms.length === 0) return [];
  const off = alarms.flatMap(([subject, at]) => (at ? [] : subject));
  const on = alarms.flatMap(([subject, at]) => (at ? { subject, at } : []));
  return [
    part`alarms_off as (
      delete from due_work where game_id = (select id from game) and kind = 'deadline' and subject = any(${off}))`,
    part`alarms_on as (
      insert into due_work (game_id, kind, created_at, subject, due_at)
      select game.id, 'deadline', ${now}, given.*
      from game, json_to_recordset(${JSON.stringify(on)}) as given (subject text, at timestamptz)
      on conflict on constraint due_work_once do update set id = excluded.id, due_at = excluded.due_at,
        created_at = excluded.created_at, leased_until = null, failures = 0, parked_at = null)`,
  ];
}
