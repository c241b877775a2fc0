import { and, asc, lt, not, notInArray } from "drizzle-orm";
import { isOutage } from "../../db/outage";
import { games } from "../../db/schema";
import { DAY, MINUTE } from "../clocks/limits";
import type { Services } from "../services";
import { packGame } from "./pack";
import { prune } from "./prune";

const EVERY_MS = 10 * MINUTE;
/** By then its players have had their last look, and its messages have gone. */
export const PACK_AFTER_MS = DAY;

export interface Upkeep {
  /** Resolves once all that is due is done. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

/** Packs ended games and prunes old rows from time to time. Nodes that do so at once share the games out. */
export function startUpkeep({ db, transaction, logger, now }: Services): Upkeep {
  // Left as they are until the next start, so that a damaged game is logged once and holds up no other.
  const failed: string[] = [];
  let running: Promise<void> | undefined;
  let isStopped = false;

  /** Returns whether there was one. */
  async function packOne(): Promise<boolean> {
    let gameId: string | undefined;
    try {
      await transaction(async (tx) => {
        const isDue = and(lt(games.endedAt, new Date(now().getTime() - PACK_AFTER_MS)), not(games.isPacked));
        const [due] = await tx
          .select({ id: games.id })
          .from(games)
          .where(and(isDue, notInArray(games.id, failed)))
          .orderBy(asc(games.endedAt))
          .limit(1)
          .for("no key update", { skipLocked: true });
        gameId = due?.id;
        if (gameId) await packGame(tx, gameId);
      });
    } catch (err) {
      if (!gameId || isOutage(err)) throw err;
      failed.push(gameId);
      logger.error({ err, gameId }, "A game could not be packed");
    }
    return gameId !== undefined;
  }

  async function doAll(): Promise<void> {
    await prune(db, now());
    while (!isStopped && (await packOne()));
  }

  function run(): Promise<void> {
    running ??= doAll()
      .catch((err) => logger.warn({ err }, "Upkeep was cut short"))
      .finally(() => {
        running = undefined;
      });
    return running;
  }

  const timer = setInterval(run, EVERY_MS);
  return {
    run,
    async stop(): Promise<void> {
      isStopped = true;
      clearInterval(timer);
      await running;
    },
  };
}
