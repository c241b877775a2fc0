import type { Db } from "../../db";
import { games, seats, users } from "../../db/schema";
import { type EndedGame, fileInHistory, ownersOf } from "../../server/history/file";
import type { Services } from "../../server/services";
import type { Career } from "./games";

/** Games to a statement, which may have only so many parameters. */
const BATCH = 100;

/** Stores finished games with no moves, which the history never reads, and files them as a last move would. */
export async function storeCareer(services: Services, career: Career): Promise<void> {
  const known = new Set([career.ownerId]);
  const oldestFirst = career.games.toReversed();
  for (let at = 0; at < oldestFirst.length; at += BATCH) {
    const batch = oldestFirst.slice(at, at + BATCH);
    for (const id of new Set(ownersOf(batch.flatMap((game) => game.seats)))) {
      if (known.has(id)) continue;
      known.add(id);
      await services.db.insert(users).values({ id, name: `Player ${known.size}`, createdAt: services.now() });
    }
    await services.transaction((tx) => storeGames(tx, batch, services.cardSets.defaultId));
  }
}

async function storeGames(tx: Db, batch: EndedGame[], cardSetId: string): Promise<void> {
  const finished = { status: "FINISHED", round: 11, cardSetId, isPacked: true } as const;
  await tx.insert(games).values(
    batch.map(({ id, seats: { length }, endedAt }) => ({
      ...finished,
      id,
      inviteCode: id,
      seatCount: length,
      createdAt: endedAt,
      startedAt: endedAt,
      endedAt,
    })),
  );
  await tx.insert(seats).values(
    batch.flatMap((game) =>
      game.seats.map((seat): typeof seats.$inferInsert => ({
        ...seat,
        gameId: game.id,
        controller: seat.ownerId ? "person" : "bot",
        outcome: seat.index === game.winner ? "WON" : "LOST",
        version: 1,
        isOver: true,
        gameCreatedAt: game.endedAt,
      })),
    ),
  );
  await fileInHistory(tx, batch);
}
