import type { notifications } from "../../db/schema";
import { type Game, people } from "../games/game";
import type { News } from "./news";

export type Addressed = Pick<
  typeof notifications.$inferInsert,
  "userId" | "kind" | "waitId" | "actorId" | "inviteCode"
>;

/** One row for each person who is to be told. */
export function address(game: Game, news: News): Addressed[] {
  const { kind } = news;
  const by = "by" in news ? game.seats.find(({ index }) => index === news.by) : undefined;
  const actorId = kind === "REMATCH_ANSWERED" ? news.userId : (by?.ownerId ?? null);
  if (kind === "INVITED") return [{ kind, actorId, userId: news.userId, inviteCode: game.inviteCode }];
  const waitId = "waitId" in news ? news.waitId : null;
  return people(game.seats)
    .filter(({ index }) => ("seat" in news ? index === news.seat : index !== by?.index))
    .map(({ ownerId }) => ({ kind, actorId, waitId, userId: ownerId }));
}
