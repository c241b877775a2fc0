import { sql } from "drizzle-orm";
import type { Db } from "../../db";
import { type Ending, historyEntries, historyOpponents } from "../../db/schema";
import type { Seat } from "../games/game";

type Entry = typeof historyEntries.$inferInsert;
type Sitter = Pick<Seat, "index" | "ownerId" | "cover">;

export interface EndedGame {
  id: string;
  seats: Sitter[];
  endedAt: Date;
  /** The winning seat, or null if everybody lost. */
  winner: number | null | "cancelled";
}

/** Files started games in their players' histories. Call it in the transaction that ends them. */
export async function fileInHistory(tx: Db, ended: EndedGame[]): Promise<void> {
  const entries = ended.flatMap(entriesOf);
  await tx.insert(historyEntries).values(entries);
  const pairs = latestOfEachPair(entries);
  if (pairs.length === 0) return;
  await tx
    .insert(historyOpponents)
    .values(pairs.map(({ userId, withId, endedAt }) => ({ userId, opponentId: withId, lastEndedAt: endedAt })))
    .onConflictDoUpdate({
      target: [historyOpponents.userId, historyOpponents.opponentId],
      set: { lastEndedAt: sql`greatest(${historyOpponents.lastEndedAt}, excluded.last_ended_at)` },
    });
}

/** What makes a group: who owns the seats, wherever they sit and whatever bots sit between. */
export function ownersOf(seats: Pick<Seat, "ownerId">[]): string[] {
  return seats.flatMap(({ ownerId }) => ownerId ?? []).sort();
}

function entriesOf({ id: gameId, seats, endedAt, winner }: EndedGame): Entry[] {
  const people = ownersOf(seats);
  const winnerId = seats.find(({ index }) => index === winner)?.ownerId ?? null;
  const shared = { gameId, endedAt, people, winnerId, seatCount: seats.length };
  return seats.flatMap((seat) => {
    const { ownerId: userId } = seat;
    return userId ? people.map((withId) => ({ ...shared, userId, withId, ending: endingFor(seat, winner) })) : [];
  });
}

function endingFor({ index, cover }: Sitter, winner: EndedGame["winner"]): Ending {
  if (winner === "cancelled") return cover === "resigned" ? "forfeited" : "cancelled";
  if (winner === null) return "everybodyLost";
  return winner === index ? "won" : "lost";
}

/** In a fixed order, so that two games which end at once among the same people cannot deadlock. */
function latestOfEachPair(entries: Entry[]): Entry[] {
  const oldestFirst = entries
    .filter(({ userId, withId }) => userId !== withId)
    .sort((a, b) => a.endedAt.getTime() - b.endedAt.getTime());
  const latest = new Map(oldestFirst.map((entry) => [entry.userId + entry.withId, entry]));
  return [...latest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
}
