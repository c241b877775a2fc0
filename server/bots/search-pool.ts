import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Piscina } from "piscina";
import type { Logger } from "../logger";
import type { Search } from "./search-thread";

/** One core is left to the thread that serves people. */
export const SEARCH_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
const IDLE_MS = 5 * 60_000;
/** A search that never ends would keep its thread from every other table. */
const GIVE_UP_MS = 60_000;

/** The worker threads in which hard bots think. */
export interface SearchPool {
  choose(search: Search): Promise<string[]>;
  close(): Promise<void>;
}

/** A thread starts only when a hard bot needs it. */
export function openSearchPool(logger: Logger): SearchPool {
  // The thread's entry lies beside this file: as TypeScript in the source, and as a bundle beside the server's.
  const extension = extname(import.meta.url);
  const pool = new Piscina<Search, string[]>({
    filename: new URL(`search-thread${extension}`, import.meta.url).href,
    execArgv: extension === ".ts" ? ["--require", createRequire(import.meta.url).resolve("tsx/cjs")] : [],
    minThreads: 0,
    maxThreads: SEARCH_THREADS,
    idleTimeout: IDLE_MS,
  });
  pool.on("error", (error: unknown) => logger.error({ err: error }, "A hard bot's thread failed"));
  return {
    choose: (search) => pool.run(search, { signal: AbortSignal.timeout(GIVE_UP_MS) }),
    close: () => pool.destroy(),
  };
}
