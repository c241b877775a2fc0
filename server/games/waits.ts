import { randomUUID } from "node:crypto";
import { and, eq, inArray, not, or } from "drizzle-orm";
import type { Db } from "../../db";
import { BOT_WORK, dueWork, waits } from "../../db/schema";
import type { Prompt } from "../../rules";
import { bankAfter, findRenewed } from "../clocks/bank";
import { botsMayMove } from "../clocks/standing";
import { storeWaits } from "../clocks/store";
import { started, wound } from "../clocks/timer";
import { publish, topics } from "../hub";
import { announce, reword } from "../notifications/announce";
import type { News } from "../notifications/news";
import { queueWebhook } from "../webhooks/queue";
import type { Game, Seat, Wait } from "./game";

/**
 * Makes the stored waits those of the seats that have a prompt, once the new snapshot is stored. A seat that is asked
 * again straight away keeps its wait, and so its one notification. Returns the topics to publish.
 */
export async function updateWaits(
  tx: Db,
  game: Game,
  open: Prompt[],
  isPrivate: boolean,
  now: Date,
): Promise<string[]> {
  const ended = game.waits.filter((wait) => !open.some(({ seat }) => seat === wait.seat));
  const staying = game.waits.filter((wait) => !ended.includes(wait));
  const renewed = await findRenewed(tx, game, staying, isPrivate);
  const banks = await bankAfter(tx, game, [...ended, ...renewed], now);

  const changed: Wait[] = [];
  const news: News[] = [];
  const forTable: News[] = [];
  for (const { seat, question } of open) {
    const old = staying.find((wait) => wait.seat === seat);
    let wait = old ?? newWait(game, seat, now);
    if (!old || renewed.includes(old)) wait = started(game, wound(game, { ...wait, isPrivate }, banks[seat]), now);
    const asked = { seat, waitId: wait.id, isPrivate };
    const by = question.kind === "answerTrade" ? question.from : null;
    const turn: News = by === null ? { kind: "YOUR_TURN", ...asked } : { kind: "TRADE_OFFERED", by, ...asked };
    const actorId = by === null ? null : (game.seats[by]?.ownerId ?? null);
    if (old?.isAnnounced && renewed.includes(old)) await reword(tx, wait.id, turn.kind, actorId);
    if (wait.runsFrom && !wait.isAnnounced) {
      wait = { ...wait, isAnnounced: true };
      news.push(turn);
    } else if (wait.runsFrom && old?.isPrivate && !isPrivate) {
      // To the table this is a new turn. Its silence would tell who had been asked in private.
      forTable.push(turn);
    }
    if (wait !== old) changed.push(wait);
  }

  await storeWaits(tx, game, changed, ended, now);
  if (news.length > 0) await announce(tx, game, news, now);
  await queueWebhook(tx, game, forTable, now);
  return [...ended, ...renewed].flatMap(({ seat }) => playerAt(game, seat).map(topics.inbox));
}

function newWait({ id: gameId }: Game, seat: number, since: Date): Wait {
  const timer = { runsFrom: null, dueAt: null, leftMs: 0, limitMs: 0, isWarned: false };
  return { id: randomUUID(), gameId, seat, since, isPrivate: false, isAnnounced: false, ...timer };
}

/** Leaves one piece of due work for each prompt that a bot has to answer, and none besides. */
export async function scheduleBots(tx: Db, game: Game, open: Prompt[], now: Date): Promise<void> {
  if (!game.seats.some(isBot)) return;
  const turns = open
    .filter(({ seat }) => botsMayMove(game) && isBot(game.seats[seat]))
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
  await publish(
    tx,
    game.waits.flatMap(({ seat }) => playerAt(game, seat).map(topics.inbox)),
  );
}

function isBot(seat: Seat | undefined): boolean {
  return seat?.controller === "bot";
}

/** The person who plays a seat, if one does. */
function playerAt(game: Game, index: number): string[] {
  const seat = game.seats[index];
  return seat?.ownerId && !isBot(seat) ? [seat.ownerId] : [];
}
