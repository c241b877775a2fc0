import { asc, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { cardSets, records } from "../../db/schema";
import { type Locale, RECORD_FORMAT, type RecordEntry } from "../../rules";
import type { Game, Seat } from "../games/game";
import { readInputs } from "../games/inputs";
import { seatName } from "../text/seat-names";
import type { ExportedMove, ExportedSeat } from "./format";

export function exportSeats(game: Game, locale: Locale): ExportedSeat[] {
  return game.seats.map((seat) => ({
    index: seat.index,
    kind: seat.owner ? (seat.owner.name ? "person" : "deleted") : "bot",
    name: seatName(game, seat, locale),
    playerId: seat.owner?.name ? seat.ownerId : null,
    botLevel: seat.owner ? null : seat.botLevel,
    hasResigned: seat.cover === "resigned",
  }));
}

/**
 * Seat by seat, and with no time or source for another's, since orders answer at once: either, or who was first to
 * answer a shared question, would show which answers they gave.
 */
export async function readMoves(db: Db, own: Seat): Promise<ExportedMove[]> {
  const rows = (await readInputs(db, own.gameId)).sort((a, b) => a.seat - b.seat);
  return rows.map(({ seat, promptId, optionIds, source, createdAt }) => ({
    seat,
    prompt: promptId,
    options: optionIds,
    source: seat === own.index || source === "bot" ? source : null,
    at: seat === own.index ? createdAt.toISOString() : null,
  }));
}

/** All of it, every seat's secrets and notes included. */
export async function readRecord(db: Db, gameId: string): Promise<RecordEntry[]> {
  const rows = await db
    .select({ format: records.format, entries: records.entries })
    .from(records)
    .where(eq(records.gameId, gameId))
    .orderBy(asc(records.position));
  return rows.flatMap(({ format, entries }) => {
    if (format === RECORD_FORMAT) return entries;
    throw new Error(`Game ${gameId} is recorded in format ${format}, which this release cannot read.`);
  });
}

/** As stored, and not as today's schema would read it, so that it still hashes to its id. */
export async function readCardSet(db: Db, id: string): Promise<{ id: string; content: unknown }> {
  const [row] = await db.select().from(cardSets).where(eq(cardSets.id, id));
  if (!row) throw new Error(`The card set ${id} is not stored.`);
  return { id, content: row.content };
}
