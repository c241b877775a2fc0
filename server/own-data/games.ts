import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import { foldTable, type Locale } from "../../rules";
import { linesFor } from "../../rules/record/record";
import { exportGame } from "../exports/export-game";
import { exportSeats, readMoves, readRecord } from "../exports/parts";
import { findGames, type Game, type Seat } from "../games/game";
import { type Rows, readRows } from "./rows";

const SEATS: Rows = {
  owner: seats.ownerId,
  fields: { gameId: seats.gameId },
  order: [seats.gameCreatedAt, seats.gameId],
};

/** Each of an account's games as JSON text, oldest first. Only one is in memory at a time. */
export async function* ownGames(db: Db, userId: string, locale: Locale): AsyncGenerator<string> {
  for await (const { gameId } of readRows(db, userId, SEATS)) {
    const [game] = await findGames(db, eq(games.id, String(gameId)));
    const own = game?.seats.find(({ ownerId }) => ownerId === userId);
    // They can have left a lobby since it was listed.
    if (!game || !own) continue;
    const isFinished = game.status === "FINISHED";
    const known = game.startedAt && !isFinished ? await knownTo(db, own) : null;
    const head = JSON.stringify({ ...describe(game, own, locale), known });
    yield `${head.slice(0, -1)},"export":${isFinished ? await exportGame(db, game, own, locale) : null}}`;
  }
}

function describe(game: Game, own: Seat, locale: Locale): object {
  const { id, status, createdAt, startedAt, endedAt, cardSetId, seedHash, clock } = game;
  const { index, isHost, outcome, cover, orders } = own;
  const seat = { index, isHost, outcome, cover, orders };
  return {
    id,
    status,
    createdAt,
    startedAt,
    endedAt,
    cardSetId,
    seedHash,
    clock,
    seats: exportSeats(game, locale),
    seat,
  };
}

/** What the seat's owner sees at the table. Others' moves stay out: even their number would tell who was asked. */
async function knownTo(db: Db, own: Seat): Promise<object> {
  const record = await readRecord(db, own.gameId);
  const moves = await readMoves(db, own);
  return {
    table: foldTable(record, own.index),
    log: linesFor(record, own.index),
    moves: moves.filter(({ seat }) => seat === own.index),
  };
}
