import { isOutage } from "../../db/outage";
import { WORK_KINDS, type WorkKind } from "../../db/schema";
import { endsWithin } from "../../db/within";
import { topics } from "../hub";
import type { Services } from "../services";
import { beat } from "./heartbeat";
import {
  claimWork,
  failWork,
  finishWork,
  kindsDue,
  LEASE_MS,
  releaseWork,
  renewLeases,
  unparkWork,
  type Work,
} from "./queue";
import { HEARTBEAT_MS } from "./uptime";

/** Gives a time if the work is to be done again then. */
export type Handler = (services: Services, work: Work) => Promise<Date | undefined>;

/** Each kind of work has slots of its own, so that a slow kind never keeps a quick one waiting. */
export type Lanes = Record<WorkKind, { slots: number; handle: Handler }>;

interface Task {
  work: Work;
  leasedAt: Date;
  done: Promise<void>;
}

const POLL_MS = 1000;
/** How long work under way has to finish when the node stops. */
const FINISH_MS = 2000;

/** Does due work until the returned function is called. New work wakes it at once; polling finds the rest. */
export async function startWorker(services: Services, lanes: Lanes): Promise<() => Promise<void>> {
  const { db, logger, now } = services;
  const running = new Set<Task>();
  let lastBeat = Number.NEGATIVE_INFINITY;
  let claiming: Promise<void> | null = null;
  let woken = false;
  let stopped = false;
  let abandoned = false;
  let isCutOff = false;

  /** An outage is told once, and not at each poll. */
  function report(error: unknown): void {
    if (!isCutOff && !abandoned) logger.warn({ err: error }, "Due work could not reach the database");
    isCutOff = isOutage(error);
  }

  async function perform(work: Work): Promise<void> {
    let again: Date | undefined;
    try {
      again = await lanes[work.kind].handle(services, work);
    } catch (error) {
      // Neither is the game's fault, so neither brings it nearer to being parked.
      if (abandoned || isOutage(error)) throw error;
      const about = { err: error, kind: work.kind, gameId: work.gameId };
      logger.error(about, "Due work failed");
      if (await failWork(db, work, now())) logger.error(about, "The game is parked until the next start");
      return;
    }
    await finishWork(db, work, again);
  }

  async function beatIfDue(): Promise<void> {
    const time = now().getTime();
    if (Math.abs(time - lastBeat) < HEARTBEAT_MS) return;
    await beat(services);
    lastBeat = time;
  }

  async function keepLeases(time: Date): Promise<void> {
    const ageing = [...running].filter(({ leasedAt }) => time.getTime() - leasedAt.getTime() >= LEASE_MS / 2);
    if (ageing.length === 0) return;
    const ids = ageing.map(({ work }) => work.id);
    await renewLeases(db, ids, time);
    for (const task of ageing) task.leasedAt = time;
  }

  function begin(work: Work, leasedAt: Date): void {
    const done = perform(work)
      .catch(report)
      .finally(() => {
        running.delete(task);
        wake();
      });
    const task: Task = { work, leasedAt, done };
    running.add(task);
  }

  function freeSlots(kind: WorkKind): number {
    return lanes[kind].slots - [...running].filter(({ work }) => work.kind === kind).length;
  }

  async function claim(): Promise<void> {
    // Before claiming, so that nothing fires on waking from a gap.
    await beatIfDue();
    const time = now();
    await keepLeases(time);
    for (const kind of await kindsDue(db, WORK_KINDS.filter(freeSlots), time)) {
      for (const work of await claimWork(db, kind, time, freeSlots(kind))) begin(work, time);
    }
    if (isCutOff) logger.info("Due work has reached the database again");
    isCutOff = false;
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
    const finished = Promise.resolve(claiming).then(() => Promise.all([...running].map(({ done }) => done)));
    abandoned = !(await endsWithin(FINISH_MS, finished));
    const unfinished = [...running].map(({ work }) => work.id);
    const lastWords = [beat(services), abandoned && releaseWork(db, unfinished)];
    await endsWithin(FINISH_MS, Promise.all(lastWords).catch(report));
  };
}
