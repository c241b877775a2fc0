import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const run = promisify(execFile);

function npm(args: string[], cwd: string) {
  return run(process.execPath, [process.env.npm_execpath!, ...args], { cwd, maxBuffer: 2 ** 26 });
}

/** Each file under a folder, with the time of its last change. */
export function filesIn(folder: string): Record<string, number> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(paths.map((path) => [path, lstatSync(join(folder, path)).mtimeMs]));
}

/** This project as a host has it: installed in a temporary folder, with a home folder of its own. */
export class Installed {
  readonly #temporary = realpathSync(mkdtempSync(join(tmpdir(), "anima-package-")));
  readonly project = this.folder("project");
  readonly home = this.folder("home");
  readonly root = join(this.project, "node_modules/anima-table");
  /** Every line that a server has printed, on stdout or stderr. */
  readonly lines: string[] = [];
  #server: ChildProcess | undefined;

  folder(name: string): string {
    mkdirSync(join(this.#temporary, name), { recursive: true });
    return join(this.#temporary, name);
  }

  /** Gives what npm warned of. */
  async install(from: string | undefined): Promise<string> {
    const source = from === "git" ? `git+${pathToFileURL(".")}` : await this.#pack();
    writeFileSync(join(this.project, "package.json"), "{}");
    return (await npm(["install", "--prefer-offline", "--no-audit", "--no-fund", source], this.project)).stderr;
  }

  async #pack(): Promise<string> {
    const folder = this.folder("tarball");
    await npm(["pack", "--pack-destination", folder], ".");
    return join(folder, readdirSync(folder)[0]);
  }

  /** With no npm on the path, so that nothing can be installed on the way. */
  #launch(args: string[], cwd: string) {
    const bin = join(this.project, "node_modules/.bin/anima-table");
    const script = process.platform === "win32" ? join(this.root, "scripts/anima-table.cjs") : bin;
    return [process.execPath, [script, ...args], { cwd, env: { HOME: this.home, USERPROFILE: this.home } }] as const;
  }

  command(args: string[], settings = {}): Promise<{ status: number; stdout: string; stderr: string }> {
    const [node, given, { cwd, env }] = this.#launch(args, this.folder("commands"));
    return new Promise((done) => {
      execFile(node, given, { cwd, env: { ...env, ...settings } }, (error, stdout, stderr) =>
        done({ status: error ? Number(error.code) : 0, stdout, stderr }),
      );
    });
  }

  /** Gives the line of the log that says that it is ready. */
  serve(args: string[], cwd: string): Promise<{ url: string; metricsUrl: string; dataDir: string }> {
    const server = spawn(...this.#launch(args, cwd));
    this.#server = server;
    return new Promise((resolve, reject) => {
      for (const input of [server.stdout, server.stderr]) {
        createInterface({ input }).on("line", (line) => {
          this.lines.push(line);
          if (line.includes("is ready at")) resolve(JSON.parse(line));
        });
      }
      server.once("close", () => reject(new Error(`The server stopped:\n${this.lines.join("\n")}`)));
    });
  }

  /** Gives the exit code. */
  async stop(signal: NodeJS.Signals): Promise<number | undefined> {
    return this.#server?.kill(signal) ? (await once(this.#server, "close"))[0] : undefined;
  }

  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.#temporary, { recursive: true, force: true });
  }
}
