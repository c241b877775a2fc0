// The notifications of waits, as parts of a move's one statement: see games/writes.ts.
import { randomUUID } from "node:crypto";
import { type Part, part } from "../../db/batch";
import type { Addressed } from "./audience";
import { ASKING, OPENING } from "./kinds";
import { queueDeliveries } from "./outbox";

/** For waits that begin. Unread news that the game has started or resumed becomes part of each. */
export function askingWrites(told: Addressed[], now: Date): Part[] {
  if (told.length === 0) return [];
  const rows = told.map((row) => ({ id: randomUUID(), ...row }));
  return [
    part`asked as (
      insert into notifications (game_id, created_at, id, user_id, kind, wait_id, actor_id)
      select game.id, ${now}, given.* from game, json_to_recordset(${JSON.stringify(rows)}) as given (
        id uuid, "userId" uuid, kind text, "waitId" uuid, "actorId" uuid)
      returning user_id, wait_id)`,
    // With `is null`, Postgres might go by the index of all unread news, and not by the game.
    part`folded as (
      update notifications as opening set wait_id = asked.wait_id from asked
      where game_id = (select id from game) and opening.user_id = asked.user_id
        and kind = any(${OPENING}) and num_nulls(opening.wait_id) = 1)`,
    queueDeliveries(rows, now),
  ];
}

/** For waits that go on to a new turn or response. Each stays one piece of news, and tells of what is asked now. */
export function rewordingWrites(retold: Addressed[]): Part[] {
  if (retold.length === 0) return [];
  return [
    part`retold as (
      select * from json_to_recordset(${JSON.stringify(retold)}) as given ("waitId" uuid, kind text, "actorId" uuid))`,
    part`old_reminders as (
      delete from notifications as reminder using retold
      where game_id = (select id from game) and wait_id = retold."waitId" and reminder.kind in ('NUDGED', 'TIME_LOW'))`,
    part`reworded as (
      update notifications as asking set kind = retold.kind, actor_id = retold."actorId" from retold
      where game_id = (select id from game) and wait_id = retold."waitId" and asking.kind = any(${ASKING})
        and (asking.kind, actor_id) is distinct from (retold.kind, retold."actorId"))`,
  ];
}
