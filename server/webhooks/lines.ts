import type { TableNews, webhookPosts } from "../../db/schema";
import { isLive } from "../clocks/presets";
import { NO_SLEEP, nextAwake } from "../clocks/waking";
import type { Game } from "../games/game";
import { GRACE_MS, NEWS_LIFE_MS, RECHECK_MS } from "./limits";
import type { Line } from "./message";

export type Post = typeof webhookPosts.$inferSelect;

/** What a post would say as the game now stands, and from when. Null if it is stale. */
export function lineOf(game: Game, post: Post, now: Date): { line: Line; from: Date } | null {
  const { news, createdAt } = post;
  if (!("waitId" in news)) {
    const line = now.getTime() - createdAt.getTime() < NEWS_LIFE_MS && tableLine(game, news);
    return line ? { line, from: now } : null;
  }
  const wait = game.waits.find(({ id, isPrivate }) => id === news.waitId && !isPrivate);
  const seat = game.seats.find(({ index, controller }) => index === wait?.seat && controller === "person");
  if (!wait || !seat) return null;
  const line = { kind: news.kind, seat, dueAt: wait.dueAt };
  if (game.pausedAt) return { line, from: new Date(now.getTime() + RECHECK_MS) };
  const grace = news.kind === "NUDGED" ? 0 : GRACE_MS[isLive(game.clock) ? "live" : "slow"];
  const ripe = new Date(Math.max(createdAt.getTime() + grace, now.getTime()));
  return { line, from: nextAwake(seat.owner ?? NO_SLEEP, ripe) };
}

function tableLine(game: Game, news: Exclude<TableNews, { waitId: string }>): Line | false {
  const isPlaying = game.status === "PLAYING";
  switch (news.kind) {
    case "TABLE_FULL":
      return game.status === "OPEN" && game.seats.length === game.seatCount && { kind: news.kind };
    case "GAME_STARTED":
    case "GAME_RESUMED":
      return isPlaying && !game.pausedAt && { kind: news.kind };
    case "PAUSE_PROPOSED":
      return isPlaying && game.proposal?.kind === "pause" && { kind: news.kind };
    case "CANCEL_PROPOSED":
      return isPlaying && game.proposal?.kind === "cancel" && { kind: news.kind };
    case "BOT_TOOK_OVER": {
      const seat = game.seats[news.seat];
      return isPlaying && seat?.controller === "bot" && seat.cover !== "resigned" && { kind: news.kind, seat };
    }
    case "GAME_OVER": {
      const seat = game.seats.find(({ outcome }) => outcome === "WON");
      return seat ? { kind: "WON", seat } : { kind: game.status === "CANCELLED" ? "CANCELLED" : "NO_WINNER" };
    }
  }
}

/** The last line about each player's wait, and of each other kind, so a backlog makes one short message. */
export function withoutRepeats(lines: Line[]): Line[] {
  const topic = ({ kind, seat }: Line): string => `${kind === "NUDGED" ? "WAIT" : kind} ${seat?.index}`;
  return [...new Map(lines.map((line) => [topic(line), line])).values()];
}
