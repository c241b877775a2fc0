import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { type Part, part } from "../../db/batch";
import { CHANNEL } from "../../db/connection";
import { BOT_WORK, dueWork, type WorkKind } from "../../db/schema";
import type { Prompt } from "../../rules";
import { botsMayMove } from "../clocks/standing";
import type { Game, Seat } from "../games/game";
import { topics } from "../hub";

/** Leaves one piece of due work for each prompt that a bot has to answer, and none besides. A new one wakes workers. */
export function scheduleBots(game: Game, open: Prompt[], now: Date): Part[] {
  if (!game.seats.some(isBot)) return [];
  const turns = open
    .filter(({ seat }) => botsMayMove(game) && isBot(game.seats[seat]))
    .map(({ id, seat }): { kind: WorkKind; seat: number; subject: string } => ({
      kind: game.seats[seat]?.botLevel === "hard" ? "botSearch" : "botTurn",
      seat,
      subject: id,
    }));
  return [
    part`turns as (
      select * from json_to_recordset(${JSON.stringify(turns)}) as given (kind text, seat smallint, subject text))`,
    part`old_turns as (
      delete from due_work where game_id = (select id from game) and kind = any(${BOT_WORK})
        and (seat, subject) not in (select seat, subject from turns))`,
    part`new_turns as (
      insert into due_work (game_id, kind, seat, subject, due_at, created_at)
      select game.id, turns.*, ${now}, ${now} from game, turns
      on conflict do nothing returning pg_notify(${CHANNEL}, ${topics.work}))`,
  ];
}

/** Drops the turns that are due to one seat's bot, or to all. */
export async function stopBots(tx: Db, game: Game, seat?: Seat): Promise<void> {
  const isTheirs = seat && eq(dueWork.seat, seat.index);
  await tx.delete(dueWork).where(and(eq(dueWork.gameId, game.id), inArray(dueWork.kind, BOT_WORK), isTheirs));
}

function isBot(seat: Seat | undefined): boolean {
  return seat?.controller === "bot";
}
