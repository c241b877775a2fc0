import { eq } from "drizzle-orm";
import type { Db } from "../../db";
import { historyEntries, seats } from "../../db/schema";
import type { Locale } from "../../rules";
import { deletedName } from "../text/seat-names";
import { ownersOf } from "./file";
import { namesOf } from "./opponents";
import { readScores, type Score } from "./scores";

export interface MemberView {
  playerId: string | null;
  name: string;
  isYou: boolean;
  wins: number;
}

export interface GroupView {
  games: number;
  lastEndedAt: Date;
  /** Most wins first. */
  members: MemberView[];
}

/** Null if the viewer's only rivals in that game are bots, or its people have not yet finished one together. */
export async function groupOfGame(db: Db, viewerId: string, gameId: string, locale: Locale): Promise<GroupView | null> {
  const people = ownersOf(await db.select({ ownerId: seats.ownerId }).from(seats).where(eq(seats.gameId, gameId)));
  const other = people.find((id) => id !== viewerId);
  if (!other) return null;
  const scores = await readScores(db, viewerId, other, eq(historyEntries.people, people));
  const [group] = await viewGroups(db, viewerId, scores, locale);
  return group ?? null;
}

export async function viewGroups(db: Db, viewerId: string, scores: Score[], locale: Locale): Promise<GroupView[]> {
  const names = await namesOf(
    db,
    scores.flatMap(({ people }) => people),
  );
  return scores.map(({ people, games, wins, lastEndedAt }) => {
    const members = people.map((id) => ({
      playerId: names.has(id) ? id : null,
      name: names.get(id) ?? deletedName(locale),
      isYou: id === viewerId,
      wins: wins.get(id) ?? 0,
    }));
    members.sort((a, b) => b.wins - a.wins || a.name.localeCompare(b.name, locale));
    return { games, lastEndedAt, members };
  });
}
