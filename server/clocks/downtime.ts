import { and, DrizzleQueryError, eq, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { isOutage } from "../../db/outage";
import { games } from "../../db/schema";
import { type Game, lockGames } from "../games/game";
import type { Logger } from "../logger";
import { GAP_MS } from "../work/uptime";
import { paceOf } from "./presets";
import { storeProposal } from "./proposals";
import { showClocks } from "./show";
import { storeWaits } from "./store";
import { started, stopped, withTime } from "./timer";

/** Stops every timer at the last heartbeat and starts it now, which is fair whoever slept meanwhile. */
export async function makeUpForGap(logger: Logger, tx: Db, lastBeat: Date, now: Date): Promise<void> {
  const silence = now.getTime() - lastBeat.getTime();
  const isHurt = silence > GAP_MS ? undefined : sql`${games.clock} ->> 'speed' = 'live'`;
  for (const game of await lockGames(tx, and(eq(games.status, "PLAYING"), isHurt))) {
    await restartTimers(tx, game, lastBeat, now).catch((err: unknown) => {
      if (err instanceof DrizzleQueryError || isOutage(err)) throw err;
      // A bug in one game would otherwise stop the heartbeat, and with it every start and all due work.
      logger.error({ err, gameId: game.id }, "A game's clocks could not be put right after downtime");
    });
  }
}

async function restartTimers(tx: Db, game: Game, lastBeat: Date, now: Date): Promise<void> {
  const silence = now.getTime() - lastBeat.getTime();
  const { proposal } = game;
  const running = game.waits
    .filter(({ runsFrom }) => runsFrom)
    .map((wait) => started(game, withTime(wait, stopped(game, wait, lastBeat).leftMs), now));
  if (running.length === 0 && !proposal) return;
  await storeWaits(tx, game, running, [], now);
  if (proposal) {
    const closesAt = Math.min(proposal.closesAt + silence, now.getTime() + paceOf(game.clock)[proposal.kind]);
    await storeProposal(tx, game, { ...proposal, closesAt }, now);
  }
  await showClocks(tx, game);
}
