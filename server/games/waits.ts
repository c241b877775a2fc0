import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import type { Part } from "../../db/batch";
import { dueWork, waits } from "../../db/schema";
import type { Prompt } from "../../rules";
import { charged } from "../clocks/bank";
import { waitWrites } from "../clocks/store";
import { started, wound } from "../clocks/timer";
import { publish, topics } from "../hub";
import { askingWrites, rewordingWrites } from "../notifications/asking";
import { address } from "../notifications/audience";
import type { News } from "../notifications/news";
import type { Game, Seat, Wait } from "./game";

export interface Asking {
  open: Prompt[];
  isPrivate: boolean;
  /** Whether a seat that is asked again is on a new turn or response, whose time starts afresh. */
  hasMovedOn: boolean;
}

export interface Times {
  now: Date;
  /** The time up to which a running clock is charged: see `lastUp`. */
  until: Date;
}

export interface Waiting {
  waits: Wait[];
  /** With their banks charged. The caller stores them. */
  seats: Seat[];
  writes: Part[];
  topics: string[];
  news: News[];
}

/**
 * Makes the waits those of the seats that have a prompt. A seat that is asked again straight away keeps its wait, and
 * so its one notification.
 */
export function planWaits(game: Game, { open, isPrivate, hasMovedOn }: Asking, { now, until }: Times): Waiting {
  const ended = game.waits.filter((wait) => !open.some(({ seat }) => seat === wait.seat));
  const staying = game.waits.filter((wait) => !ended.includes(wait));
  const renewed = staying.filter((wait) => hasMovedOn || wait.isPrivate !== isPrivate);
  const seats = charged(game, [...ended, ...renewed], until);

  const waits: Wait[] = [];
  const begun: News[] = [];
  const reworded: News[] = [];
  const forTable: News[] = [];
  for (const { seat, question } of open) {
    const old = staying.find((wait) => wait.seat === seat);
    let wait = old ?? newWait(game, seat, now);
    if (!old || renewed.includes(old)) {
      wait = started(game, wound(game, { ...wait, isPrivate }, seats[seat]?.bankMs), now);
    }
    const asked = { seat, waitId: wait.id, isPrivate };
    const by = question.kind === "answerTrade" ? question.from : null;
    const turn: News = by === null ? { kind: "YOUR_TURN", ...asked } : { kind: "TRADE_OFFERED", by, ...asked };
    if (old?.isAnnounced && renewed.includes(old)) reworded.push(turn);
    if (wait.runsFrom && !wait.isAnnounced) {
      wait = { ...wait, isAnnounced: true };
      begun.push(turn);
    } else if (wait.runsFrom && old?.isPrivate && !isPrivate) {
      // To the table this is a new turn. Its silence would tell who had been asked in private.
      forTable.push(turn);
    }
    waits.push(wait);
  }

  const changed = waits.filter((wait) => !staying.includes(wait));
  const told = begun.flatMap((news) => address(game, news));
  const retold = reworded.flatMap((news) => address(game, news));
  const inboxes = [...playersOf(game, [...ended, ...renewed]), ...told.map(({ userId }) => userId)];
  return {
    waits,
    seats,
    writes: [...waitWrites(game, changed, ended, now), ...askingWrites(told, now), ...rewordingWrites(retold)],
    topics: [...new Set(inboxes)].map(topics.inbox),
    news: [...begun, ...forTable],
  };
}

function newWait({ id: gameId }: Game, seat: number, since: Date): Wait {
  const timer = { runsFrom: null, dueAt: null, leftMs: 0, limitMs: 0, isWarned: false };
  return { id: randomUUID(), gameId, seat, since, isPrivate: false, isAnnounced: false, ...timer };
}

/** For a game that stops with prompts still open. Notifications go with their waits. */
export async function endWaits(tx: Db, game: Game): Promise<void> {
  await tx.delete(waits).where(eq(waits.gameId, game.id));
  await tx.delete(dueWork).where(eq(dueWork.gameId, game.id));
  await publish(tx, playersOf(game, game.waits).map(topics.inbox));
}

/** The people who play the seats that are waited on. */
function playersOf(game: Game, some: Wait[]): string[] {
  return some.flatMap((wait) => {
    const seat = game.seats[wait.seat];
    return seat?.ownerId && seat.controller === "person" ? seat.ownerId : [];
  });
}
