import { destination } from "pino";
import type { Config } from "../config";
import { VERSION } from "../installation";
import { createLogger, type Logger } from "../logger";
import { forTerminal } from "./terminal";

const MOST_UNWRITTEN_BYTES = 1_000_000;

/** The log of a serving process, on stdout: words at a terminal, and JSON anywhere else. */
export function openServerLog({ logLevel }: Config): Logger {
  // Written at once, so that a crash loses no line. A full disk loses lines, and must not stop the games too.
  const stdout = destination({ sync: true, maxLength: MOST_UNWRITTEN_BYTES }).on("error", () => {});
  return createLogger(process.stdout.isTTY ? forTerminal(process.stdout) : stdout, logLevel);
}

/** At every level, since with PORT=0 nothing else tells the address. */
export function announceReady(logger: Logger, config: Config, url: string, metricsUrl: string | undefined): void {
  const { publicUrl, dataDir, databaseUrl } = config;
  const ready = `Anima Table is ready at ${url}`;
  if (!process.stdout.isTTY) {
    const database = databaseUrl ? "postgres" : "embedded";
    logger
      .child({}, { level: "info" })
      .info({ url, publicUrl, metricsUrl, dataDir, database, version: VERSION }, ready);
    return;
  }
  const lines = [
    ready,
    publicUrl && `Friends reach it at ${publicUrl}`,
    databaseUrl ? `Games are kept in Postgres, and files in ${dataDir}` : `Games are kept in ${dataDir}`,
    metricsUrl && `Metrics are at ${metricsUrl}`,
    "Press Ctrl-C to stop.",
  ];
  process.stdout.write(`${lines.filter(Boolean).join("\n")}\n`);
}
