import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "../../db";
import { dueWork, waits } from "../../db/schema";
import type { Game, Wait } from "../games/game";
import { warningTime } from "./timer";

/**
 * Replaces the due work for some waits, or a proposal. The rows are always new ones, since a node that is doing an old
 * one deletes it when it is done.
 */
export async function setAlarms(tx: Db, game: Game, alarms: [id: string, at: Date | null][], now: Date): Promise<void> {
  if (alarms.length === 0) return;
  const isOld = inArray(
    dueWork.subject,
    alarms.map(([id]) => id),
  );
  await tx.delete(dueWork).where(and(eq(dueWork.gameId, game.id), eq(dueWork.kind, "deadline"), isOld));
  const rows = alarms.flatMap(([subject, dueAt]) =>
    dueAt ? { kind: "deadline" as const, gameId: game.id, subject, dueAt, createdAt: now } : [],
  );
  if (rows.length > 0) await tx.insert(dueWork).values(rows);
}

/** Stores waits of a locked game, each with the work for its warning or deadline. `game.waits` is as stored. */
export async function storeWaits(tx: Db, game: Game, kept: Wait[], ended: Wait[], now: Date): Promise<void> {
  const endedIds = ended.map(({ id }) => id);
  if (ended.length > 0) await tx.delete(waits).where(inArray(waits.id, endedIds));
  for (const wait of kept) await tx.insert(waits).values(wait).onConflictDoUpdate({ target: waits.id, set: wait });
  const wasTimed = ({ id }: Wait): boolean => game.waits.some((old) => old.id === id && old.dueAt);
  const alarms = [...kept, ...ended.map((wait) => ({ ...wait, dueAt: null }))]
    .filter((wait) => wait.dueAt || wasTimed(wait))
    .map((wait): [string, Date | null] => [wait.id, warningTime(game, wait) ?? wait.dueAt]);
  await setAlarms(tx, game, alarms, now);
}
