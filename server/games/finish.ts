import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import { fileInHistory } from "../history/file";
import type { Game } from "./game";
import { updateSeat } from "./seats";

export async function finish(tx: Db, game: Game, winner: number | null, now: Date): Promise<void> {
  await tx.update(games).set({ status: "FINISHED", endedAt: now }).where(eq(games.id, game.id));
  await tx.update(seats).set({ outcome: "LOST", isOver: true }).where(eq(seats.gameId, game.id));
  const won = game.seats.find(({ index }) => index === winner);
  if (won) await updateSeat(tx, won, { outcome: "WON" });
  await fileInHistory(tx, [{ ...game, endedAt: now, winner }]);
}
