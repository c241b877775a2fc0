import { and, asc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { prepared } from "../../db/prepared";
import { type GameStatus, games, rematchOffers, seats, type snapshots, type users, type waits } from "../../db/schema";
import { type GameState, STATE_FORMAT } from "../../rules";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import { together } from "../together";

const OWNER = { name: true, timeZone: true, sleepFrom: true, sleepTo: true, habits: true, stance: true } as const;

/** An owner with no name has deleted their account. */
export type Seat = typeof seats.$inferSelect & { owner: Pick<typeof users.$inferSelect, keyof typeof OWNER> | null };
export type Wait = typeof waits.$inferSelect;
export type Snapshot = typeof snapshots.$inferSelect;

/** A game as stored, secrets and all. Only a `GameView` of it may reach a resolver. */
export type Game = typeof games.$inferSelect & {
  /** In order of index. */
  seats: Seat[];
  waits: Wait[];
  /** Null before the start, and left out when games are listed. */
  snapshot?: Snapshot | null;
};

/** A game with its snapshot, and the little else that a move depends on. */
export interface Reading {
  game: Game;
  heartbeatAt: Date;
  hasWebhook: boolean;
}

const PARTS = { seats: { with: { owner: { columns: OWNER } }, orderBy: asc(seats.index) }, waits: true } as const;

/** Reads games with their seats and waits in one statement, so that the parts agree with each other. */
export function findGames(db: Db, where: SQL, extra: { snapshot?: true } = {}): Promise<Game[]> {
  return db.query.games.findMany({ where, with: { ...PARTS, ...extra } });
}

const gamesById = prepared((db) =>
  db.query.games
    .findMany({ where: sql`${games.id} = any(${sql.placeholder("ids")})`, with: PARTS })
    .prepare("games_by_id"),
);

/** In no order, and with no snapshots. It is much cheaper than `findGames`. */
export async function loadGames(db: Db, ids: string[]): Promise<Game[]> {
  return ids.length > 0 ? gamesById(db).execute({ ids }) : [];
}

const WHOLE = {
  with: { ...PARTS, snapshot: true },
  extras: {
    heartbeatAt: sql<string>`(select heartbeat_at from site)`.as("heartbeat_at"),
    hasWebhook: sql<boolean>`exists (select from webhooks where game_id = ${games.id})`.as("has_webhook"),
  },
} as const;

const oneWhole = prepared((db) =>
  db.query.games.findMany({ where: eq(games.id, sql.placeholder("id")), ...WHOLE }).prepare("whole_game"),
);

/** Postgres plans this afresh each time, so it pays only for several games. */
const severalWhole = prepared((db) =>
  db.query.games
    .findMany({ where: sql`${games.id} = any(${sql.placeholder("ids")})`, ...WHOLE })
    .prepare("whole_games"),
);

const wholeGame = together(
  (db, ids) => (ids.length === 1 ? oneWhole(db).execute({ id: ids[0] }) : severalWhole(db).execute({ ids })),
  ({ id }) => id,
);

export async function readGame(db: Db, id: string): Promise<Reading> {
  const [row] = isUuid(id) ? await wholeGame(db, id) : [];
  if (!row) throw new Refusal("noSuchGame");
  const { heartbeatAt, hasWebhook, ...game } = row;
  return { game, heartbeatAt: new Date(heartbeatAt), hasWebhook };
}

export async function loadGame(db: Db, id: string): Promise<Game> {
  return (await readGame(db, id)).game;
}

/** A move that was worked out from an earlier revision is then not stored. */
export const NEXT_REVISION = { revision: sql`${games.revision} + 1` };

const takeLock = prepared((db) =>
  db
    .update(games)
    .set(NEXT_REVISION)
    .where(eq(games.id, sql.placeholder("id")))
    .prepare("lock_game"),
);

/** The lock is a statement of its own: one that waited for it would still see the seats as they were before. */
export async function lockGame(tx: Db, id: string): Promise<Game> {
  if (isUuid(id)) await takeLock(tx).execute({ id });
  return loadGame(tx, id);
}

/** In order of id, so that two who lock the same games at once cannot deadlock. They come with no snapshots. */
export async function lockGames(tx: Db, where: SQL | undefined): Promise<Game[]> {
  const locked = await tx.select({ id: games.id }).from(games).where(where).orderBy(asc(games.id)).for("no key update");
  const ids = locked.map(({ id }) => id);
  // One parameter, as there can be more games than a statement may have of those.
  if (ids.length > 0)
    await tx
      .update(games)
      .set(NEXT_REVISION)
      .where(sql`${games.id} = any(${sql.param(ids)})`);
  return loadGames(tx, ids);
}

/** It locks the rematches that they were asked to as well, which a later statement would take out of order. */
export async function lockGamesOf(tx: Db, userId: string, statuses: readonly GameStatus[]): Promise<Game[]> {
  const offered = tx.select({ id: rematchOffers.gameId }).from(rematchOffers).where(eq(rematchOffers.userId, userId));
  const theirs = tx.select({ id: seats.gameId }).from(seats).where(eq(seats.ownerId, userId)).unionAll(offered);
  const locked = await lockGames(tx, and(inArray(games.id, theirs), inArray(games.status, statuses)));
  // A seat can also have been emptied during the wait for the locks.
  return locked.filter((game) => game.seats.some(({ ownerId }) => ownerId === userId));
}

/** To a stranger, a game is the same as one that does not exist. */
export function seatOf(game: Game, userId: string): Seat {
  const seat = game.seats.find(({ ownerId }) => ownerId === userId);
  if (!seat) throw new Refusal("noSuchGame");
  return seat;
}

/** The seats of people who still have an account. */
export function people(seats: Seat[]): (Seat & { ownerId: string })[] {
  return seats.filter(isPerson);
}

export function isPerson(seat: Seat): seat is Seat & { ownerId: string } {
  return Boolean(seat.owner?.name);
}

export function stateOf(snapshot: Snapshot | null | undefined): GameState {
  if (!snapshot) throw new Error("A running game has no snapshot.");
  if (snapshot.format !== STATE_FORMAT) {
    throw new Error(`Game ${snapshot.gameId} is saved in format ${snapshot.format}, which this release cannot read.`);
  }
  return snapshot.state;
}
