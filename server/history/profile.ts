import { and, eq, isNotNull } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import type { Locale } from "../../rules";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import { type GroupView, viewGroups } from "./groups";
import { GROUP_GAMES, GROUPS_LISTED, HEAD_TO_HEADS_LISTED } from "./limits";
import { namesOf, type Player } from "./opponents";
import { type PlayerRecord, readRecord } from "./record";
import { byOpponent, readScores, type Score } from "./scores";

export interface HeadToHead {
  opponent: Player;
  games: number;
  wins: number;
  opponentWins: number;
  lastEndedAt: Date;
}

/** A player as one viewer may know them. But for the record, all of it comes from the viewer's own history. */
export class ProfileView {
  readonly isYou: boolean;
  #scores: Promise<Score[]> | undefined;
  #record: Promise<PlayerRecord> | undefined;

  constructor(
    private readonly db: Db,
    private readonly viewerId: string,
    readonly player: Player,
  ) {
    this.isYou = viewerId === player.id;
  }

  record(): Promise<PlayerRecord> {
    this.#record ??= readRecord(this.db, this.player.id);
    return this.#record;
  }

  async headToHead(): Promise<HeadToHead[]> {
    const pairs = byOpponent(await this.#shared(), this.player.id);
    const names = await namesOf(this.db, this.isYou ? pairs.flatMap(({ people }) => people) : [this.viewerId]);
    const named = pairs.flatMap(({ people: [ownId = "", id = ""], games, wins, lastEndedAt }) => {
      const name = names.get(id);
      if (name === undefined) return [];
      return {
        opponent: { id, name },
        games,
        wins: wins.get(ownId) ?? 0,
        opponentWins: wins.get(id) ?? 0,
        lastEndedAt,
      };
    });
    return named.slice(0, HEAD_TO_HEADS_LISTED);
  }

  async groups(locale: Locale): Promise<GroupView[]> {
    const regular = (await this.#shared()).filter(({ games }) => games >= GROUP_GAMES);
    return viewGroups(this.db, this.viewerId, regular.slice(0, GROUPS_LISTED), locale);
  }

  #shared(): Promise<Score[]> {
    this.#scores ??= readScores(this.db, this.viewerId, this.player.id);
    return this.#scores;
  }
}

/** A stranger's id, and a deleted account's, get the same answer as one that is nobody's. */
export async function viewProfile(db: Db, viewerId: string, id: string): Promise<ProfileView> {
  const maySee = id === viewerId || (isUuid(id) && (await haveMet(db, viewerId, id)));
  const name = maySee ? (await namesOf(db, [id])).get(id) : undefined;
  if (name === undefined) throw new Refusal("noSuchPlayer");
  return new ProfileView(db, viewerId, { id, name });
}

/** A game counts from its deal, so that a link from a seat works while it runs. A lobby does not. */
async function haveMet(db: Db, userId: string, otherId: string): Promise<boolean> {
  const other = alias(seats, "other");
  const shared = await db
    .select({ id: games.id })
    .from(seats)
    .innerJoin(other, and(eq(other.gameId, seats.gameId), eq(other.ownerId, otherId)))
    .innerJoin(games, and(eq(games.id, seats.gameId), isNotNull(games.startedAt)))
    .where(eq(seats.ownerId, userId))
    .limit(1);
  return shared.length > 0;
}
