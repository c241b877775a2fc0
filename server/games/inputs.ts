import { isDeepStrictEqual } from "node:util";
import { and, asc, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { archives, inputs } from "../../db/schema";
import type { Input } from "../../rules";
import type { Game } from "./game";

export type StoredInput = Omit<typeof inputs.$inferSelect, "gameId" | "position">;

/** Every accepted answer, in order, whether or not the game has been packed. */
export async function readInputs(db: Db, gameId: string): Promise<StoredInput[]> {
  // These first: packing, which can come in between, takes all of them away at once.
  const rows = await db.select().from(inputs).where(eq(inputs.gameId, gameId)).orderBy(asc(inputs.position));
  if (rows.length > 0) return rows;
  const [archive] = await db.select({ inputs: archives.inputs }).from(archives).where(eq(archives.gameId, gameId));
  return (archive?.inputs ?? []).map(([seat, promptId, optionIds, source, at]) => {
    return { seat, promptId, optionIds, source, createdAt: new Date(at) };
  });
}

/** Whether a person has given this very answer before. */
export async function wasAccepted(db: Db, game: Game, { seat, promptId, optionIds }: Input): Promise<boolean> {
  const isIt = and(eq(inputs.gameId, game.id), eq(inputs.seat, seat), eq(inputs.promptId, promptId));
  const rows = game.isPacked ? await readInputs(db, game.id) : await db.select().from(inputs).where(isIt);
  const earlier = rows.find((row) => row.seat === seat && row.promptId === promptId);
  return earlier?.source === "person" && isDeepStrictEqual(earlier.optionIds.toSorted(), optionIds.toSorted());
}
