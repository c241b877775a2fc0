import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect } from "vitest";
import { newDatabase, type TestDatabase } from "../../db/testing/database";
import { shortSet } from "../../rules/testing/short-set";
import type { Config } from "../config";
import { createLogger } from "../logger";
import { type RunningServer, type ServerOptions, startServer } from "../start";
import { PASSWORD, Visitor } from "./visitor";

export const SIGN_UP = "mutation($input: SignUpInput!) { signUp(input: $input) { id name } }";

type Options = Partial<Omit<ServerOptions, "config">> & { config?: Partial<Config> };

/** A server on a loopback port, with the short card set. */
export class Site {
  database!: TestDatabase;
  server!: RunningServer;
  /** What the server logged as errors. */
  errors: string[] = [];
  warnings: string[] = [];
  /** Its visitors each come from an address of their own. */
  readonly isProxied = true;
  seed = "5".repeat(64);

  constructor(private readonly options: Options = {}) {}

  get url() {
    return this.server.url;
  }

  get db() {
    return this.server.services.db;
  }

  async start(database = this.database, options: Options = {}) {
    this.database = database;
    const { config, ...rest } = { ...this.options, ...options };
    this.server = await startServer({
      cardSet: shortSet,
      newSeed: () => this.seed,
      passwordCost: { memoryCost: 8, timeCost: 1 },
      logger: createLogger({
        write: (line) => (JSON.parse(line).level >= 50 ? this.errors : this.warnings).push(line),
      }),
      config: { ...database, host: "127.0.0.1", port: 0, trustProxy: ["loopback"], ...config },
      ...rest,
    });
    return this;
  }

  async restart(options: Options = {}) {
    await this.server.close();
    await this.start(this.database, options);
  }

  /** Somebody who has signed up and signed in. */
  async person(name: string): Promise<Visitor> {
    const visitor = new Visitor(this);
    visitor.email = `${randomUUID()}@example.org`;
    await visitor.get(SIGN_UP, { input: { name, email: visitor.email, password: PASSWORD } });
    expect((await visitor.signIn()).status).toBe(200);
    return visitor;
  }

  people(...names: string[]): Promise<Visitor[]> {
    return Promise.all(names.map((name) => this.person(name)));
  }
}

/** One site for a file's tests. It must log no error that a test has not taken. */
export function siteForFile(options: Options = {}): Site {
  const site = new Site(options);
  beforeAll(async () => void (await site.start(await newDatabase())));
  afterAll(async () => {
    await site.server.close();
    await site.database.drop();
    expect(site.errors).toEqual([]);
  });
  return site;
}
