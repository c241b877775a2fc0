import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { games } from "../../db/schema";
import { lockGames } from "../games/game";
import { GAP_MS } from "../work/uptime";
import { paceOf } from "./presets";
import { storeProposal } from "./proposals";
import { showClocks } from "./show";
import { storeWaits } from "./store";
import { started, stopped, withTime } from "./timer";

/** Stops every timer at the last heartbeat and starts it now, which is fair whoever slept meanwhile. */
export async function makeUpForGap(tx: Db, lastBeat: Date, now: Date): Promise<void> {
  const silence = now.getTime() - lastBeat.getTime();
  const isHurt = silence > GAP_MS ? undefined : sql`${games.clock} ->> 'speed' = 'live'`;
  for (const game of await lockGames(tx, and(eq(games.status, "PLAYING"), isHurt))) {
    const { proposal } = game;
    const running = game.waits
      .filter(({ runsFrom }) => runsFrom)
      .map((wait) => started(game, withTime(wait, stopped(game, wait, lastBeat).leftMs), now));
    if (running.length === 0 && !proposal) continue;
    await storeWaits(tx, game, running, [], now);
    if (proposal) {
      const closesAt = Math.min(proposal.closesAt + silence, now.getTime() + paceOf(game.clock)[proposal.kind]);
      await storeProposal(tx, game, { ...proposal, closesAt }, now);
    }
    await showClocks(tx, game);
  }
}
