import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../rules/engine/lists";
import type { Services } from "../../server/services";
import { prune } from "../../server/upkeep/prune";
import { startCluster } from "../../tools/postgres/cluster";
import { type Later, withCleanup } from "../support/cleanup";
import { timeInTurn } from "../support/in-turn";
import { Player } from "../support/player";
import { Screen } from "../support/screen";
import { queryOnce, startSite } from "../support/site";
import { openStaging } from "../support/staging";
import { fill } from "./fill";
import { type Originals, playOriginals, type Stage, seated } from "./originals";
import { type Side, TASKS } from "./tasks";

const WARM_UPS = 30;
/** Commits are as durable as ever. These let the copies skip the log, and keep a vacuum of them out of the timings. */
const SETTINGS = { wal_level: "minimal", max_wal_senders: 0, autovacuum: "off" };

export interface Timing {
  name: string;
  smallMs: number;
  largeMs: number;
  ratio: number;
}

export interface Figures {
  timings: Timing[];
  /** In the large database. */
  bytesPerGame: Record<Stage, number>;
  /** By table, the rows and index entries that Postgres read, for background work too. A scan that grows shows here. */
  rowsRead: { table: string; small: number; large: number }[];
}

function withServices<T>(databaseUrl: string, work: (services: Services) => Promise<T>): Promise<T> {
  return withCleanup(async (later) => work(await openStaging(later, databaseUrl)));
}

/** A connection hands in its statistics as it ends. */
async function untilUnused(url: string): Promise<void> {
  const others = `select from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`;
  while ((await queryOnce(url, others)).length > 0) await sleep(100);
}

async function timeTasks(later: Later, urls: string[], originals: Originals, samples: number): Promise<Timing[]> {
  const sides: Side[] = [];
  const checks: (() => void)[] = [];
  for (const url of urls) {
    const [{ pool, db }, site] = [await openStaging(later, url), await startSite(later, url)];
    const players = originals.regulars.map((account) => Player.signedIn(site.url, account));
    later(() => Promise.all(players.map((player) => player.close())));
    const tables: Screen[][] = [];
    for (const id of originals.regularsGames) {
      tables.push((await seated(pool, id, players)).map((player) => new Screen(player, id)));
    }
    sides.push({ pool, player: itemAt(players, 0), tables });
    checks.push(site.check);
    // The server does this too seldom for a run to see it.
    await prune(db, new Date());
  }
  const timings: Timing[] = [];
  for (const [name, task] of Object.entries(TASKS)) {
    const times = await timeInTurn({ warmUps: WARM_UPS, samples }, (sample) => task(sides, sample));
    const [smallMs, largeMs] = [itemAt(times, 0), itemAt(times, 1)];
    timings.push({ name, smallMs, largeMs, ratio: largeMs / smallMs });
  }
  for (const check of checks) check();
  return timings;
}

async function rowsRead(url: string): Promise<Map<string, number>> {
  const rows = await queryOnce<{ name: string; read: string }>(
    url,
    `select relname as name,
       seq_tup_read + (select coalesce(sum(idx_tup_read), 0) from pg_stat_user_indexes where relid = tables.relid) as read
     from pg_stat_user_tables tables where schemaname = 'public' order by 2 desc`,
  );
  return new Map(rows.map(({ name, read }) => [name, Number(read)]));
}

export async function measure(
  later: Later,
  sizes: { small: number; large: number },
  samples: number,
): Promise<Figures> {
  const { url, remove } = await startCluster(SETTINGS);
  later(remove);
  const urlOf = (name: string): string => Object.assign(new URL(url), { pathname: name }).href;
  const [small, large] = [urlOf("small"), urlOf("large")];

  console.error("Playing the games to copy...");
  await queryOnce(url, "create database small");
  const originals = await withServices(small, playOriginals);
  await untilUnused(url);
  await queryOnce(url, "create database large template small");

  console.error("Copying them...");
  const [bytesPerGame] = await Promise.all([
    withServices(large, ({ pool }) => fill(pool, originals, sizes.large)),
    withServices(small, ({ pool }) => fill(pool, originals, sizes.small)),
  ]);
  await queryOnce(url, "checkpoint");
  await untilUnused(url);
  for (const each of [small, large]) await queryOnce(each, "select pg_stat_reset()");

  console.error("Timing...");
  const timings = await withCleanup((soon) => timeTasks(soon, [small, large], originals, samples));
  await untilUnused(url);
  const [inSmall, inLarge] = [await rowsRead(small), await rowsRead(large)];
  const read = [...inLarge].map(([table, large]) => ({ table, small: inSmall.get(table) ?? 0, large }));
  return { timings, bytesPerGame, rowsRead: read.filter((table) => table.large > 0) };
}
