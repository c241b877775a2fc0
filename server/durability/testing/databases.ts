import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";
import { postgresUrl } from "../../../db/testing/database";
import { startCluster } from "../../../tools/postgres/cluster";

/** The kind that `newDatabase` makes in this run. CI runs once with each. */
export const KIND = postgresUrl ? "Postgres" : "the embedded database";

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "anima-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A Postgres that this test alone uses, and so may stop. It has Postgres's own, durable settings. */
export async function ownPostgres() {
  const cluster = await startCluster();
  onTestFinished(cluster.remove);
  return { cluster, database: { databaseUrl: cluster.url, dataDir: emptyFolder() } };
}

/** A session beside the servers', with which a test holds locks and sees who waits for them. */
export async function session(databaseUrl: string) {
  // A pool of one, so that statements take turns.
  const connection = new pg.Pool({ connectionString: databaseUrl, max: 1, idleTimeoutMillis: 0 }).on("error", () => {});
  onTestFinished(() => connection.end());
  const rows = async (statement: string) => (await connection.query(statement)).rows;
  async function blocked(): Promise<number> {
    // Inside a transaction, Postgres would go on showing what it showed first.
    await rows("select pg_stat_clear_snapshot()");
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    return (await rows(waiting)).length;
  }
  return { rows, blocked };
}
