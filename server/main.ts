import { DatabaseUnavailable } from "../db";
import { defaultSet } from "../rules/cards/sets";
import { readConfig, SettingError } from "./config";
import type { Logger } from "./logger";
import { captureOutput } from "./logs/capture";
import { announceReady, openServerLog } from "./logs/server-log";
import { forPeople, type RunningServer, startServer } from "./start";
import { nextApp } from "./web";

let logger: Logger | undefined;

try {
  const config = readConfig(process.env);
  const dev = process.argv.includes("--dev");
  logger = openServerLog(config);
  if (!dev) captureOutput(logger);
  const server = await startServer({ config, logger, cardSet: defaultSet, web: nextApp({ dev }) });
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => stop(server, signal).catch(fail));
  announceReady(logger, config, forPeople(server.url), server.metricsUrl);
} catch (error) {
  fail(error);
}

async function stop(server: RunningServer, signal: string): Promise<never> {
  logger?.info({ signal }, "Anima Table is stopping");
  await server.close();
  logger?.info("Anima Table has stopped");
  // Outright, since Next leaves timers and workers behind.
  process.exit(0);
}

function fail(error: unknown): never {
  const isExplained = error instanceof SettingError || error instanceof DatabaseUnavailable;
  if (isExplained) process.stderr.write(`${error.message}\n`);
  else if (logger) logger.child({}, { level: "fatal" }).fatal({ err: error }, "Anima Table cannot go on");
  else console.error(error);
  process.exit(1);
}
