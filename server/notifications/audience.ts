import type { notifications } from "../../db/schema";
import { type Game, people, type Seat } from "../games/game";
import type { News } from "./news";

export type Addressed = Pick<
  typeof notifications.$inferInsert,
  "userId" | "kind" | "waitId" | "actorId" | "inviteCode"
>;

/** One row for each person who is to be told. */
export function address(game: Game, news: News): Addressed[] {
  const { kind } = news;
  const by = doerOf(game, news);
  const actorId = by?.ownerId ?? null;
  if (kind === "INVITED") return [{ kind, actorId, userId: news.userId, inviteCode: game.inviteCode }];
  const waitId = "waitId" in news ? news.waitId : null;
  return people(game.seats)
    .filter(({ index }) => ("seat" in news ? index === news.seat : index !== by?.index))
    .map(({ ownerId }) => ({ kind, actorId, waitId, userId: ownerId }));
}

function doerOf({ seats, startedAt, status }: Game, news: News): Seat | undefined {
  if ("by" in news) return seats.find(({ index }) => index === news.by);
  // Only the host can call a lobby off.
  const isCalledOff = news.kind === "GAME_OVER" && !startedAt && status !== "PLAYING";
  return isCalledOff ? seats.find(({ isHost }) => isHost) : undefined;
}
