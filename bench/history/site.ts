import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { defaultSet } from "../../rules/cards/sets";
import { createLogger } from "../../server/logger";
import { type RunningServer, startServer } from "../../server/start";

/** Runs `work` on a server with a database of its own, which is removed afterwards. No site's data is touched. */
export async function withSite<T>(
  postgres: string | undefined,
  work: (server: RunningServer) => Promise<T>,
): Promise<T> {
  const undo: (() => Promise<unknown>)[] = [];
  try {
    const dataDir = await mkdtemp(join(tmpdir(), "anima-bench-"));
    undo.push(() => rm(dataDir, { recursive: true, force: true }));
    let databaseUrl: string | undefined;
    if (postgres) {
      const admin = new pg.Client(postgres);
      const name = `anima_bench_${randomUUID().replaceAll("-", "")}`;
      await admin.connect();
      undo.push(() => admin.end());
      await admin.query(`create database ${name}`);
      undo.push(() => admin.query(`drop database ${name}`));
      databaseUrl = Object.assign(new URL(postgres), { pathname: name }).href;
    }
    const config = { host: "127.0.0.1", port: 0, dataDir, databaseUrl };
    const server = await startServer({ config, cardSet: defaultSet, logger: createLogger(process.stderr) });
    undo.push(server.close);
    return await work(server);
  } finally {
    for (const step of undo.toReversed()) await step();
  }
}
