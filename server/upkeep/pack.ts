import { and, asc, eq, not } from "drizzle-orm";
import type { Db } from "../../db";
import { archives, games, inputs, type PackedInput, records, snapshots } from "../../db/schema";
import { NEXT_REVISION } from "../games/game";
import { readInputs } from "../games/inputs";
import type { RecordRow } from "../games/loaders";

/**
 * Shrinks a game that has ended, and changes nothing that anybody can read of it. Most of the gain is that Postgres
 * compresses only large values, and indexes every row. Packing a game again does nothing.
 */
export async function packGame(tx: Db, id: string): Promise<void> {
  const [game] = await tx
    .update(games)
    .set({ isPacked: true, ...NEXT_REVISION })
    .where(and(eq(games.id, id), not(games.isPacked)))
    .returning({ endedAt: games.endedAt });
  if (!game) return;
  if (!game.endedAt) throw new Error(`Game ${id} has not ended.`);
  const [snapshot] = await tx.delete(snapshots).where(eq(snapshots.gameId, id)).returning();
  // A lobby that was cancelled has nothing to pack.
  if (!snapshot) return;

  const packed = (await readInputs(tx, id)).map(
    ({ seat, promptId, optionIds, source, createdAt }): PackedInput => [seat, promptId, optionIds, source, +createdAt],
  );
  await tx.insert(archives).values({ gameId: id, seed: snapshot.state.seed, inputs: packed });
  await tx.delete(inputs).where(eq(inputs.gameId, id));

  const rows = await tx.select().from(records).where(eq(records.gameId, id)).orderBy(asc(records.position));
  await tx.delete(records).where(eq(records.gameId, id));
  await tx.insert(records).values(merged(rows));
}

/** A row with a whole table still begins a row, so a page of the log or a jump in a replay reads a round or two. */
function merged(rows: RecordRow[]): RecordRow[] {
  const runs: RecordRow[] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (!run || row.hasTable || row.format !== run.format) {
      runs.push(row);
      continue;
    }
    run.entries.push(...row.entries);
    run.logEnd = row.logEnd;
    run.noteEnds = row.noteEnds;
  }
  return runs;
}
