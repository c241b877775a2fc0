import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { startCluster } from "../../tools/postgres/cluster";
import type { Later } from "./cleanup";
import { type Measured, startProcess } from "./process";

/** A Postgres of its own, with the default settings, which are durable. Gives its address. */
export async function startPostgres(later: Later): Promise<string> {
  const cluster = await startCluster();
  later(cluster.remove);
  return cluster.url;
}

/** The built server, pages and all. Rates are not limited, since all its players come from one address. */
export async function startSite(later: Later, databaseUrl: string): Promise<Measured> {
  const dataDir = await mkdtemp(join(tmpdir(), "anima-bench-"));
  later(() => rm(dataDir, { recursive: true, force: true }));
  const env = { PORT: "0", DATA_DIR: dataDir, DATABASE_URL: databaseUrl, RATE_LIMITS: "off" };
  const site = await startProcess("dist/server.js", env);
  later(site.stop);
  // Next's first page loads its code, and turns on hooks that slow every promise, as on any site that is in use.
  const page = await fetch(site.url);
  if (!page.ok) throw new Error(`The home page failed: ${page.status}`);
  await page.text();
  return site;
}

export async function queryOnce<Row extends pg.QueryResultRow>(databaseUrl: string, text: string): Promise<Row[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query<Row>(text)).rows;
  } finally {
    await client.end();
  }
}
