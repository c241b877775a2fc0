import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const ROOT = dirname(createRequire(import.meta.url).resolve("#package"));
const PROBE = pathToFileURL(join(ROOT, "bench/support/probe.js")).href;
const LINES_KEPT = 20;

/** A server in a process of its own, on loopback. Ask it one thing at a time. */
export interface Measured {
  url: string;
  /** Processor time since its start, on all its threads, and its memory now. */
  usage(): Promise<{ processorMs: number; residentBytes: number }>;
  /** Runs `work`, and saves a profile of the server meanwhile, which Chrome's DevTools open. */
  profile<T>(file: string, work: () => Promise<T>): Promise<T>;
  /** Throws if it has logged an error, or has ended. */
  check(): void;
  stop(): Promise<void>;
}

/** The program gets no setting but `env`, so it cannot reach a live site's data. It is up once it prints its address. */
export async function startProcess(file: string, env: Record<string, string>): Promise<Measured> {
  const child = spawn(process.execPath, ["--import", PROBE, join(ROOT, file)], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const closed = once(child, "close");
  const lastLines: string[] = [];
  let firstError: string | undefined;
  const failure = (): Error => new Error(`${file} failed:\n${firstError ?? lastLines.join("\n")}`);
  const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null;
  const unlessEnded = <T>(work: Promise<T>): Promise<T> =>
    Promise.race([work, closed.then(() => Promise.reject(failure()))]);

  const listening = new Promise<string>((resolve) => {
    for (const input of [child.stdout, child.stderr].filter((stream) => stream !== null)) {
      createInterface({ input }).on("line", (line) => {
        if (lastLines.push(line) > LINES_KEPT) lastLines.shift();
        if (/"level":("error"|"fatal"|[56]0)|^ERROR/.test(line)) firstError ??= line;
        const port = /http:\/\/(?:localhost|127\.0\.0\.1):(\d+)/.exec(line)?.[1];
        if (port) resolve(`http://127.0.0.1:${port}`);
      });
    }
  });

  async function ask<Answer>(question: string): Promise<Answer> {
    child.send(question);
    return (await unlessEnded(once(child, "message")))[0];
  }

  return {
    url: await unlessEnded(listening),
    usage: () => ask("usage"),
    async profile(saveAs, work) {
      await ask("startProfile");
      const result = await work();
      await writeFile(saveAs, JSON.stringify(await ask("stopProfile")));
      return result;
    },
    check() {
      if (firstError || hasEnded()) throw failure();
    },
    async stop() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}
