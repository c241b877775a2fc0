import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { games, notifications } from "../../db/schema";
import { findGames, type Game, type Seat } from "../games/game";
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
}

/** A player's news that is still true, newest first, and the ids of the rows that are not. */
export async function readItems(
  db: Db,
  userId: string,
  now: Date,
  only?: SQL,
): Promise<{ items: Item[]; stale: string[] }> {
  const rows = await db
    .select()
    .from(notifications)
    .where(and(eq(notifications.userId, userId), only))
    .orderBy(desc(notifications.position));
  const gameIds = [...new Set(rows.map(({ gameId }) => gameId))];
  const found = gameIds.length > 0 ? await findGames(db, inArray(games.id, gameIds)) : [];
  const byId = new Map(found.map((game) => [game.id, game]));
  const items = new Map<string, Item>();
  const stale: string[] = [];
  for (const row of rows) {
    const game = byId.get(row.gameId);
    const seat = game?.seats.find(({ ownerId }) => ownerId === userId);
    if (!game || !isStillTrue(row, game, seat, now)) {
      stale.push(row.id);
      continue;
    }
    const item = items.get(row.waitId ?? row.id) ?? { lead: row, rows: [], game, seat };
    if (OPENING.includes(item.lead.kind)) item.lead = row;
    item.rows.push(row);
    items.set(row.waitId ?? row.id, item);
  }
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
