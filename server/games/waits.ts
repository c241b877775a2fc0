import { randomUUID } from "node:crypto";
import { and, eq, inArray, not, or } from "drizzle-orm";
import type { Db } from "../../db";
import { BOT_WORK, dueWork, notifications, waits } from "../../db/schema";
import type { Prompt } from "../../rules";
import { publish, topics } from "../hub";
import type { Game, Seat, Wait } from "./game";

/**
 * Makes the stored waits those of the seats that have a prompt. A seat that is asked again straight away keeps its
 * wait, and so its one notification. Returns the topics to publish.
 */
export async function updateWaits(
  tx: Db,
  game: Game,
  open: Prompt[],
  isPrivate: boolean,
  now: Date,
): Promise<string[]> {
  const isAsked = (index: number): boolean => open.some(({ seat }) => seat === index);
  const ended = game.waits.filter(({ seat }) => !isAsked(seat));
  const changed = game.waits.filter((wait) => isAsked(wait.seat) && wait.isPrivate !== isPrivate);
  const begun = game.seats
    .filter(({ index }) => isAsked(index) && !game.waits.some(({ seat }) => seat === index))
    .map((seat) => ({ id: randomUUID(), gameId: game.id, seat: seat.index, isPrivate, since: now }));
  const told = begun.flatMap(({ id, seat }) =>
    playerAt(game, seat).map((userId) => ({
      userId,
      waitId: id,
      gameId: game.id,
      kind: "YOUR_TURN" as const,
      createdAt: now,
    })),
  );

  if (ended.length > 0) await tx.delete(waits).where(inArray(waits.id, idsOf(ended)));
  if (changed.length > 0)
    await tx
      .update(waits)
      .set({ isPrivate })
      .where(inArray(waits.id, idsOf(changed)));
  if (begun.length > 0) await tx.insert(waits).values(begun);
  if (told.length > 0) await tx.insert(notifications).values(told);
  return [...ended, ...begun].flatMap(({ seat }) => playerAt(game, seat).map(topics.inbox));
}

/** Leaves one piece of due work for each prompt that a bot has to answer, and none besides. */
export async function scheduleBots(tx: Db, game: Game, open: Prompt[], now: Date): Promise<void> {
  if (!game.seats.some(isBot)) return;
  const turns = open
    .filter(({ seat }) => isBot(game.seats[seat]))
    .map(({ id, seat }) => ({
      kind: game.seats[seat]?.botLevel === "hard" ? ("botSearch" as const) : ("botTurn" as const),
      gameId: game.id,
      seat,
      subject: id,
      dueAt: now,
      createdAt: now,
    }));
  const isWanted = or(...turns.map(({ seat, subject }) => and(eq(dueWork.seat, seat), eq(dueWork.subject, subject))));
  await tx
    .delete(dueWork)
    .where(and(eq(dueWork.gameId, game.id), inArray(dueWork.kind, BOT_WORK), isWanted && not(isWanted)));
  if (turns.length === 0) return;
  await tx.insert(dueWork).values(turns).onConflictDoNothing();
  await publish(tx, [topics.work]);
}

/** Drops the turns that are due to one seat's bot, or to all. */
export async function stopBots(tx: Db, game: Game, seat?: Seat): Promise<void> {
  const isTheirs = seat && eq(dueWork.seat, seat.index);
  await tx.delete(dueWork).where(and(eq(dueWork.gameId, game.id), inArray(dueWork.kind, BOT_WORK), isTheirs));
}

/** For a game that stops with prompts still open. Notifications go with their waits. */
export async function endWaits(tx: Db, game: Game): Promise<void> {
  await tx.delete(waits).where(eq(waits.gameId, game.id));
  await tx.delete(dueWork).where(eq(dueWork.gameId, game.id));
}

function isBot(seat: Seat | undefined): boolean {
  return seat?.controller === "bot";
}

/** The person who plays a seat, if one does. */
function playerAt(game: Game, index: number): string[] {
  const seat = game.seats[index];
  return seat?.ownerId && !isBot(seat) ? [seat.ownerId] : [];
}

function idsOf(some: Wait[]): string[] {
  return some.map(({ id }) => id);
}
