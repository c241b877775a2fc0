import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import type { DatabaseLocation } from "../../../db";
import type { TestDatabase } from "../../../db/testing/database";
import { defaultSet } from "../../../rules/cards/sets";
import { shortSet } from "../../../rules/testing/short-set";
import { serverBundle } from "./bundle";
import type { Stored } from "./stored";

/** This only catches a hang: on a busy machine one start can take a minute. */
export const LONG = { timeout: 600_000 };

/** Drops a database when the test ends, which is after the nodes that were made later have been killed. */
export async function forTest(making: Promise<TestDatabase>): Promise<TestDatabase> {
  const database = await making;
  onTestFinished(database.drop);
  return database;
}

/** A server in a process of its own, with the API alone. It is killed when the test ends. */
export class Node {
  url = "";
  isUp = false;
  /** Every line that it has printed, over all its starts. */
  readonly output: string[] = [];
  /** The exit code, or else the signal. */
  exited: Promise<number | string> = Promise.resolve(0);
  #child: ChildProcess | undefined;
  readonly #replies = new Map<string, (reply) => void>();

  /** `settings` are read at each start. Those that begin with TEST_ are for wrapped-start.ts and bugs.ts. */
  constructor(
    readonly database: DatabaseLocation,
    readonly settings: Record<string, string> = {},
  ) {
    onTestFinished(async () => void (await this.stop("SIGKILL")));
  }

  get cardSet() {
    return this.settings.TEST_CARDS === "shipped" ? defaultSet : shortSet;
  }

  /** What it has logged as errors. */
  get errors() {
    const logged = this.output.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
    return logged.filter(({ level }) => level >= 50 || level === "error" || level === "fatal");
  }

  /** Starts the process, and does not wait for it to serve. */
  async launch(): Promise<void> {
    const { dataDir: DATA_DIR, databaseUrl: DATABASE_URL } = this.database;
    const child = fork(await serverBundle(), {
      execArgv: [],
      silent: true,
      env: { NODE_ENV: "production", PORT: "0", RATE_LIMITS: "off", DATA_DIR, DATABASE_URL, ...this.settings },
    });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr]) {
      createInterface(stream).on("line", (line) => this.output.push(line));
    }
    child.on("message", (reply) => this.#replies.get(reply.id)?.(reply));
    this.exited = once(child, "close").then(([code, signal]) => {
      this.isUp = false;
      return code ?? signal;
    });
  }

  async start(): Promise<this> {
    await this.launch();
    this.url = `http://127.0.0.1:${await this.#reply("ready")}`;
    this.isUp = true;
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  stop(signal: NodeJS.Signals): Promise<number | string> {
    this.isUp = false;
    this.signal(signal);
    return this.exited;
  }

  stored(gameId: string): Promise<Stored> {
    return this.#ask("stored", gameId);
  }

  sql(statement: string) {
    return this.#ask("sql", statement);
  }

  /** Puts its clock this far ahead of the real one, as if the time had passed with the site up. */
  runAhead(ms: number): Promise<void> {
    return this.#ask("runAhead", ms);
  }

  #ask(name: string, ...args: unknown[]) {
    const id = randomUUID();
    this.#child.send({ id, name, args });
    return this.#reply(id);
  }

  async #reply(id: string) {
    const { value, failure } = await Promise.race([
      new Promise((resolve) => this.#replies.set(id, resolve)),
      this.exited.then((how) => ({ failure: `The server exited with ${how}:\n${this.output.join("\n")}` })),
    ]);
    if (failure) throw new Error(failure);
    return value;
  }
}

/** The address of the first of these nodes that is up, as a load balancer would pick. */
export function firstUp(...nodes: Node[]) {
  return {
    get url() {
      return (nodes.find(({ isUp }) => isUp) ?? nodes[0]).url;
    },
  };
}
