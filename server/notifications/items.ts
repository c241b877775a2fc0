import { desc, eq, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { prepared } from "../../db/prepared";
import { notifications, users } from "../../db/schema";
import { type Game, loadGames, type Seat } from "../games/game";
import { awaiting } from "../rematches/offers";
import { together } from "../together";
import { OPENING } from "./kinds";
import { NEWS_KEPT_MS } from "./limits";
import type { StoredNotification } from "./outbox";

/** One thing to tell a player: a single row, or all the rows of one wait. */
export interface Item {
  /** The row that speaks for the rest. */
  lead: StoredNotification;
  rows: StoredNotification[];
  game: Game;
  /** None for somebody who is only invited. */
  seat: Seat | undefined;
  /** The lead's actor, who may have no seat. */
  actorName: string | null;
}

const inboxesOf = prepared((db) =>
  db
    .select({ row: notifications, actorName: users.name })
    .from(notifications)
    .leftJoin(users, eq(users.id, notifications.actorId))
    .where(sql`${notifications.userId} = any(${sql.placeholder("userIds")})`)
    .orderBy(desc(notifications.position))
    .prepare("inboxes"),
);

/** A move usually changes two inboxes. */
const inboxOf = together(
  (db, userIds) => inboxesOf(db).execute({ userIds }),
  ({ row }) => row.userId,
);

/**
 * A player's news that is still true, newest first, and the ids of the rows that are not. `moved` is a game that a
 * move has just left so, which saves reading it.
 */
export async function readItems(
  db: Db,
  userId: string,
  now: Date,
  { only = () => true, moved }: { only?: (row: StoredNotification) => boolean; moved?: Game | undefined } = {},
): Promise<{ items: Item[]; stale: string[] }> {
  const stored = (await inboxOf(db, userId)).filter(({ row }) => only(row));
  const gameIds = new Set(stored.map(({ row }) => row.gameId));
  const known = moved && gameIds.delete(moved.id) ? [moved] : [];
  const byId = new Map([...known, ...(await loadGames(db, [...gameIds]))].map((game) => [game.id, game]));
  const offers = stored.some(({ row }) => row.kind === "REMATCH_OFFERED") ? await awaiting(db, userId) : [];
  const items = new Map<string, Item>();
  const stale: string[] = [];
  for (const { row, actorName } of stored) {
    const game = byId.get(row.gameId);
    const seat = game?.seats.find(({ ownerId }) => ownerId === userId);
    const isAnswered = row.kind === "REMATCH_OFFERED" && !offers.includes(row.gameId);
    if (!game || isAnswered || !isStillTrue(row, game, seat, now)) {
      stale.push(row.id);
      continue;
    }
    const item = items.get(row.waitId ?? row.id) ?? { lead: row, rows: [], game, seat, actorName };
    if (OPENING.includes(item.lead.kind)) Object.assign(item, { lead: row, actorName });
    item.rows.push(row);
    items.set(row.waitId ?? row.id, item);
  }
  // The rows may be newer than that move, and the caller deletes what is stale.
  if (known.length > 0 && stale.length > 0) return readItems(db, userId, now, { only });
  return { items: [...items.values()], stale };
}

function isStillTrue(row: StoredNotification, game: Game, seat: Seat | undefined, now: Date): boolean {
  if (row.waitId) return seat?.controller === "person" && game.waits.some(({ id }) => id === row.waitId);
  if (now.getTime() - row.createdAt.getTime() > NEWS_KEPT_MS) return false;
  const hasRoom = game.seats.length < game.seatCount;
  if (row.kind === "INVITED") {
    const isInviterThere = game.seats.some(({ ownerId }) => ownerId === row.actorId);
    return !seat && game.status === "OPEN" && hasRoom && isInviterThere && game.inviteCode === row.inviteCode;
  }
  if (!seat) return false;
  switch (row.kind) {
    case "TABLE_FULL":
      return game.status === "OPEN" && !hasRoom;
    case "REMATCH_OFFERED":
      return true;
    case "REMATCH_ANSWERED":
      return game.status === "OPEN" && hasRoom && seat.isHost;
    case "PAUSE_PROPOSED":
      return awaitsVote(game, seat, "pause");
    case "CANCEL_PROPOSED":
      return awaitsVote(game, seat, "cancel");
    case "BOT_TOOK_OVER":
      return game.status === "PLAYING" && (seat.cover === "timeout" || seat.cover === "handedOver");
    case "GAME_RESUMED":
      return game.status === "PLAYING" && !game.pausedAt && seat.cover !== "resigned";
    case "GAME_OVER":
      // The last to resign cancels the game themselves.
      return game.status === "FINISHED" || seat.cover !== "resigned";
    default:
      return game.status === "PLAYING";
  }
}

function awaitsVote({ status, proposal }: Game, seat: Seat, kind: "pause" | "cancel"): boolean {
  if (status !== "PLAYING" || proposal?.kind !== kind) return false;
  return seat.controller === "person" && !proposal.agreed.includes(seat.index);
}

/** The page that an item leads to. */
export function pathOf({ lead, game }: Item): string {
  return lead.inviteCode ? `/join/${lead.inviteCode}` : `/games/${game.id}`;
}
