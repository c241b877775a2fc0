import { and, count, eq, max, notInArray, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { historyEntries as entries } from "../../db/schema";
import { ENDINGS_OF } from "./filter";

/** The finished games of some people, and how many of them each has won. */
export interface Score {
  people: string[];
  games: number;
  wins: Map<string, number>;
  lastEndedAt: Date;
}

/** By group, latest first, the games that two people both played. Given one person twice, all of theirs. */
export async function readScores(db: Db, userId: string, withId: string, only?: SQL): Promise<Score[]> {
  const { people, winnerId } = entries;
  const isFinished = notInArray(entries.ending, ENDINGS_OF.cancelled);
  const rows = await db
    .select({ people, winnerId, games: count(), lastEndedAt: max(entries.endedAt) })
    .from(entries)
    .where(and(eq(entries.userId, userId), eq(entries.withId, withId), isFinished, only))
    .groupBy(people, winnerId);
  return addedUp(
    rows.flatMap(({ people, winnerId, games, lastEndedAt }) => {
      const wins = new Map(winnerId ? [[winnerId, games]] : []);
      return lastEndedAt && people.length > 1 ? { people, games, wins, lastEndedAt } : [];
    }),
  );
}

/** From the scores of a player's groups, their score with each opponent. `people` has the player first. */
export function byOpponent(groups: Score[], userId: string): Score[] {
  return addedUp(
    groups.flatMap((group) =>
      group.people.filter((id) => id !== userId).map((opponentId) => ({ ...group, people: [userId, opponentId] })),
    ),
  );
}

/** One score for each list of people, latest first. It holds the wins of those people alone. */
function addedUp(parts: Score[]): Score[] {
  const sums = new Map<string, Score>();
  for (const { people, games, wins, lastEndedAt } of parts) {
    const sum = sums.get(people.join()) ?? { people, games: 0, wins: new Map(), lastEndedAt };
    sums.set(people.join(), sum);
    sum.games += games;
    for (const id of people) sum.wins.set(id, (sum.wins.get(id) ?? 0) + (wins.get(id) ?? 0));
    if (lastEndedAt > sum.lastEndedAt) sum.lastEndedAt = lastEndedAt;
  }
  return [...sums.values()].sort(
    (a, b) => b.lastEndedAt.getTime() - a.lastEndedAt.getTime() || (a.people.join() < b.people.join() ? -1 : 1),
  );
}
