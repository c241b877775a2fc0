import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultSet } from "../../rules/cards/sets";
import { createLogger } from "../../server/logger";
import { type RunningServer, startServer } from "../../server/start";
import type { Later } from "./cleanup";

/** A server with no pages, in this process, so that the caller can fill its database, which may be the embedded one. */
export async function startApi(later: Later, databaseUrl?: string): Promise<RunningServer> {
  const dataDir = await mkdtemp(join(tmpdir(), "anima-bench-"));
  later(() => rm(dataDir, { recursive: true, force: true }));
  const config = { host: "127.0.0.1", port: 0, dataDir, databaseUrl };
  const server = await startServer({ config, cardSet: defaultSet, logger: createLogger(process.stderr) });
  later(server.close);
  return server;
}
