import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The production build in a process of its own, on a free loopback port, with a temporary data folder. */
export class Site {
  #dataDir = mkdtempSync(join(tmpdir(), "anima-e2e-"));
  #port = 0;
  #child: ChildProcess | undefined;

  get url(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  get setsFolder(): string {
    return join(this.#dataDir, "sets");
  }

  /** Starts the server, on the same port and data as last time. `settings` last until it stops. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    if (this.#child) return;
    const child = fork(new URL("serve.ts", import.meta.url), {
      execArgv: ["--import", "tsx"],
      env: {
        ...process.env,
        NODE_ENV: "production",
        HOST: "127.0.0.1",
        PORT: String(this.#port),
        DATA_DIR: this.#dataDir,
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

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (this.#child?.kill(signal)) await once(this.#child, "exit");
  }

  async restart(settings?: Record<string, string>): Promise<void> {
    await this.stop();
    await this.start(settings);
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.#dataDir, { recursive: true, force: true });
  }
}
