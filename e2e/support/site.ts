import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { build } from "esbuild";
import { newEmbeddedDatabase, type TestDatabase } from "../../db/testing/database";
import { bundling } from "../../scripts/build.js";

/** Beside the site's own bundle, whose paths it shares. Each worker writes its own. */
const SERVER = `dist/test-server-${process.env.TEST_PARALLEL_INDEX}.js`;

/** The production build in a process of its own, on a free loopback port, with a temporary data folder. */
export class Site {
  #database: TestDatabase | undefined;
  #port = 0;
  #aheadMs = 0;
  #child: ChildProcess | undefined;

  /** New games use the short set, unless this is "shipped" as the server starts. */
  constructor(public cards: "short" | "shipped" = "short") {}

  get url(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  get dataDir(): string {
    return this.#database!.dataDir;
  }

  get setsFolder(): string {
    return join(this.dataDir, "sets");
  }

  /** The server's time. It is ahead of the browsers' by all that this test, and those before it, have let pass. */
  now(): Date {
    return new Date(Date.now() + this.#aheadMs);
  }

  /** Starts the server, on the same port and data as last time. `settings` last until it stops. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    if (this.#child) return;
    if (!this.#database) {
      await build({ ...bundling, entryPoints: ["e2e/support/serve.ts"], outfile: SERVER });
      this.#database = await newEmbeddedDatabase();
    }
    const child = fork(SERVER, [String(this.#aheadMs), this.cards], {
      execArgv: [],
      env: {
        ...process.env,
        NODE_ENV: "production",
        HOST: "127.0.0.1",
        PORT: String(this.#port),
        DATA_DIR: this.#database.dataDir,
        DATABASE_URL: "",
        PUBLIC_URL: "",
        SMTP_URL: "",
        RATE_LIMITS: "off",
        ...settings,
      },
    });
    this.#child = child;
    this.#port = await new Promise<number>((resolve, reject) => {
      child.once("message", resolve).once("exit", (code, signal) => {
        this.#child = undefined;
        reject(new Error(`The server exited with ${signal ?? code} before it was ready.`));
      });
    });
  }

  /** Time that passes while the site is up, for every game on it. It resolves once all that fell due is done. */
  async pass(ms: number): Promise<void> {
    this.#aheadMs += ms;
    await this.#ask({ ahead: this.#aheadMs });
  }

  /** Makes a game that has just started into a laid-out table: see situations.ts. */
  async arrange(gameId: string, layout: object): Promise<void> {
    await this.#ask({ gameId, layout });
  }

  async #ask(request: object): Promise<void> {
    if (!this.#child) throw new Error("The server is not running.");
    this.#child.send(request);
    const [{ failure }] = await once(this.#child, "message");
    if (failure) throw new Error(failure);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.#child?.kill(signal)) await once(this.#child, "exit");
  }

  async restart(settings?: Record<string, string>): Promise<void> {
    await this.stop();
    await this.start(settings);
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    await this.#database?.drop();
  }
}
