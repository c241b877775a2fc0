import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { findPostgres } from "./programs";

/** A throwaway Postgres server on a loopback port. */
export interface Cluster {
  /** For its superuser, and the database `postgres`. */
  url: string;
  /** "immediate" is a crash: the next start recovers from the write-ahead log. */
  stop(mode?: "fast" | "immediate"): Promise<void>;
  /** Starts it again, on the same port. */
  start(): Promise<void>;
  remove(): Promise<void>;
}

export class NoPostgres extends Error {}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Postgres refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** `settings` go into postgresql.conf. The defaults are durable. */
export async function startCluster(settings: Record<string, string | number> = {}): Promise<Cluster> {
  const programs = findPostgres();
  if (!programs) {
    throw new NoPostgres("This needs Postgres's initdb and pg_ctl on PATH. On Debian: apt-get install postgresql");
  }
  const user = unprivileged();
  // Not under TMPDIR, which the unprivileged user may be unable to enter.
  const folder = mkdtempSync("/tmp/anima-postgres-");
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, name), args, { cwd: folder, ...user });

  async function start(): Promise<void> {
    await run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log").catch((cause) => {
      throw new Error(`Postgres did not start:\n${readFileSync(join(folder, "log"), "utf8")}`, { cause });
    });
  }
  async function stop(mode = "fast"): Promise<void> {
    if (existsSync(join(folder, "data/postmaster.pid"))) await run("pg_ctl", "stop", "--pgdata=data", `--mode=${mode}`);
  }
  async function remove(): Promise<void> {
    await stop("immediate").finally(() => rmSync(folder, { recursive: true, force: true }));
  }

  try {
    const password = randomUUID();
    writeFileSync(join(folder, "password"), password, { mode: 0o644 });
    const access = ["--username=postgres", "--pwfile=password", "--auth=scram-sha-256"];
    await run("initdb", "--pgdata=data", "--encoding=UTF8", "--no-locale", "--no-sync", ...access);
    const port = await freePort();
    const all = { listen_addresses: "127.0.0.1", port, unix_socket_directories: folder, ...settings };
    const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
    appendFileSync(join(folder, "data/postgresql.conf"), lines.join(""));
    await start();
    return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, start, stop, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
