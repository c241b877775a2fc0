import type { WorkKind } from "../../db/schema";
import { topics } from "../hub";
import type { Services } from "../services";
import { beat, HEARTBEAT_MS } from "./heartbeat";
import { claimWork, failWork, finishWork, unparkWork, type Work } from "./queue";

export type WorkHandlers = Record<WorkKind, (services: Services, work: Work) => Promise<void>>;

const POLL_MS = 1000;
const AT_ONCE = 4;

/** Does due work until the returned function is called. New work wakes it at once; polling finds the rest. */
export async function startWorker(services: Services, handlers: WorkHandlers): Promise<() => Promise<void>> {
  const { db, logger, now } = services;
  const running = new Set<Promise<void>>();
  let lastBeat = Number.NEGATIVE_INFINITY;
  let claiming: Promise<void> | null = null;
  let woken = false;
  let stopped = false;

  function report(error: unknown): void {
    logger.warn({ err: error }, "Due work could not reach the database");
  }

  async function perform(work: Work): Promise<void> {
    try {
      await handlers[work.kind](services, work);
    } catch (error) {
      const about = { err: error, kind: work.kind, gameId: work.gameId };
      logger.error(about, "Due work failed");
      if (await failWork(db, work, now())) logger.error(about, "The game is parked until the next start");
      return;
    }
    await finishWork(db, work);
  }

  async function beatIfDue(): Promise<void> {
    const time = now().getTime();
    if (Math.abs(time - lastBeat) < HEARTBEAT_MS) return;
    await beat(services);
    lastBeat = time;
  }

  async function claim(): Promise<void> {
    // Before claiming, so that nothing fires on waking from a gap.
    await beatIfDue();
    if (running.size >= AT_ONCE) return;
    for (const work of await claimWork(db, now(), AT_ONCE - running.size)) {
      const task: Promise<void> = perform(work)
        .catch(report)
        .finally(() => {
          running.delete(task);
          wake();
        });
      running.add(task);
    }
  }

  function wake(): void {
    woken = true;
    if (claiming || stopped) return;
    woken = false;
    claiming = claim()
      .catch(report)
      .finally(() => {
        claiming = null;
        if (woken) wake();
      });
  }

  // A start may bring the release that mends what parked a game.
  await unparkWork(db);
  await beatIfDue();
  const stopListening = services.hub.on(topics.work, wake);
  const poll = setInterval(wake, POLL_MS);
  wake();

  return async () => {
    stopped = true;
    clearInterval(poll);
    stopListening();
    await claiming;
    await Promise.all(running);
    await beat(services).catch(report);
  };
}
