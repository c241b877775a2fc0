import { setTimeout as sleep } from "node:timers/promises";
import { and, count, countDistinct, isNotNull, isNull, lte, min } from "drizzle-orm";
import type { Gauge, Registry } from "prom-client";
import { newestBackup } from "../../db/backup/folder";
import { dueWork, WORK_KINDS } from "../../db/schema";
import { VERSION } from "../installation";
import type { Services } from "../services";

/** The other figures matter most when the database hangs. */
const DATABASE_WAIT_MS = 3000;

/** Adds the figures that are looked up for each scrape, and so cost nothing between. Returns what looks them up. */
export async function addReadings(services: Services, registry: Registry): Promise<() => Promise<void>> {
  const client = await import("prom-client");
  function gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new client.Gauge({ name, help, labelNames, registers: [registry] });
  }
  gauge("anima_build_info", "The release that this node runs.", "version").set({ version: VERSION }, 1);
  const subscriptions = gauge("anima_subscriptions", "Open subscriptions.");
  const connections = gauge("anima_database_connections", "The pool's connections.", "state");
  const waiting = gauge("anima_database_waiting", "Queries that wait for a connection.");
  const isUp = gauge("anima_database_up", "1 if the database answered this scrape in time.");
  const due = gauge("anima_work_due", "Work that is due and not finished, on the whole site.", "kind");
  const lag = gauge("anima_work_lag_seconds", "How long the oldest of that work has been due.", "kind");
  const parked = gauge("anima_parked_games", "Games whose work has stopped after repeated failures.");
  const backup = gauge("anima_last_backup_timestamp_seconds", "When the newest backup in DATA_DIR was made, or 0.");

  async function readWork(): Promise<void> {
    const { db } = services;
    const now = services.now();
    const kinds = await db
      .select({ kind: dueWork.kind, rows: count(), since: min(dueWork.dueAt) })
      .from(dueWork)
      .where(and(isNull(dueWork.parkedAt), lte(dueWork.dueAt, now)))
      .groupBy(dueWork.kind);
    for (const kind of WORK_KINDS) {
      const found = kinds.find((each) => each.kind === kind);
      due.set({ kind }, found?.rows ?? 0);
      lag.set({ kind }, (now.getTime() - (found?.since ?? now).getTime()) / 1000);
    }
    const [stopped] = await db
      .select({ games: countDistinct(dueWork.gameId) })
      .from(dueWork)
      .where(isNotNull(dueWork.parkedAt));
    parked.set(stopped?.games ?? 0);
  }

  // Scrapes share one look, so that they do not pile up behind a database that hangs.
  let reading: Promise<boolean> | null = null;
  return async () => {
    const { pool, hub, config } = services;
    subscriptions.set(hub.subscriptions);
    connections.set({ state: "busy" }, pool.totalCount - pool.idleCount);
    connections.set({ state: "idle" }, pool.idleCount);
    waiting.set(pool.waitingCount);
    reading ??= readWork()
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        reading = null;
      });
    isUp.set(Number(await Promise.race([reading, sleep(DATABASE_WAIT_MS, false, { ref: false })])));
    const newest = await newestBackup(config.dataDir).catch(() => null);
    backup.set((newest?.madeAt.getTime() ?? 0) / 1000);
  };
}
