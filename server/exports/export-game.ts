import { eq, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { archives, snapshots } from "../../db/schema";
import type { Locale, RecordEntry } from "../../rules";
import type { Game, Seat } from "../games/game";
import { Refusal } from "../refusal";
import { EXPORT_FORMAT, EXPORT_VERSION, type GameFile } from "./format";
import { exportSeats, readCardSet, readMoves, readRecord } from "./parts";

/** A finished game as the JSON that docs/exports.md describes, for the owner of one of its seats. */
export async function exportGame(db: Db, game: Game, own: Seat, locale: Locale): Promise<string> {
  if (game.status !== "FINISHED") throw new Refusal("exportNotFinished");
  const file: Record<keyof GameFile, unknown> = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    id: game.id,
    startedAt: game.startedAt,
    endedAt: game.endedAt,
    rounds: game.round,
    winner: game.seats.find(({ outcome }) => outcome === "WON")?.index ?? null,
    exportedFor: own.index,
    seed: await readSeed(db, game.id),
    seedHash: game.seedHash,
    seats: exportSeats(game, locale),
    cardSet: await readCardSet(db, game.cardSetId),
    moves: await readMoves(db, own),
    record: exportRecord(await readRecord(db, game.id), own.index),
  };
  return writeJson(file);
}

/** A kind of entry that is not named here stays out. */
export function exportRecord(entries: readonly RecordEntry[], ownSeat: number): RecordEntry[] {
  return entries.flatMap((entry): RecordEntry | [] => {
    switch (entry.kind) {
      case "table":
      case "event":
      case "die":
      case "pick":
        return entry;
      case "change":
        return { kind: "change", layer: entry.layer, patch: entry.patch };
      case "note":
        return entry.seat === ownSeat ? entry : [];
      default:
        return [];
    }
  });
}

/** A line for each field and for each item of a list: far smaller than indented JSON, and as easy to search. */
function writeJson(fields: Record<string, unknown>): string {
  const write = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => JSON.stringify(item)).join(",\n")}\n]`
      : JSON.stringify(value);
  const lines = Object.entries(fields).map(([key, value]) => `${JSON.stringify(key)}: ${write(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** Whatever format the snapshot is in, so that a game outlasts the engine that played it. */
export async function readSeed(db: Db, gameId: string): Promise<string> {
  const [row] = await db
    .select({ seed: sql<string>`${snapshots.state} ->> 'seed'` })
    .from(snapshots)
    .where(eq(snapshots.gameId, gameId))
    .unionAll(db.select({ seed: archives.seed }).from(archives).where(eq(archives.gameId, gameId)));
  if (!row) throw new Error(`Game ${gameId} is finished, and has no seed.`);
  return row.seed;
}
