import { eq } from "drizzle-orm";
import { inputs, records } from "../../../db/schema";
import { loadGame, stateOf } from "../../games/game";
import type { Services } from "../../services";

/** All that the database holds of a game's play, at one instant. Only this file of the tests knows how it is stored. */
export function readStored({ transaction }: Services, gameId: string) {
  return transaction(async (tx) => {
    await tx.execute("set transaction isolation level repeatable read");
    const game = await loadGame(tx, gameId);
    const answers = await tx.select().from(inputs).where(eq(inputs.gameId, gameId)).orderBy(inputs.position);
    const rows = await tx.select().from(records).where(eq(records.gameId, gameId)).orderBy(records.position);
    return {
      status: game.status,
      logLength: game.logLength,
      waitingSeats: game.waits.map(({ seat }) => seat).sort(),
      state: stateOf(game.snapshot),
      inputs: answers.map(({ seat, promptId, optionIds, source }) => ({ seat, promptId, optionIds, source })),
      entries: rows.flatMap(({ entries }) => entries),
    };
  });
}

export type Stored = Awaited<ReturnType<typeof readStored>>;
