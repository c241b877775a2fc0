import { randomInt } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { newDatabase, postgresUrl } from "../../db/testing/database";
import { eventually } from "../testing/visitor";
import { finishAndAudit } from "./testing/audit";
import { emptyFolder, KIND, session } from "./testing/databases";
import { forTest, LONG, Node } from "./testing/node";
import { isSoak } from "./testing/soak";
import { signUp, Table } from "./testing/table";

const MIGRATIONS = JSON.parse(readFileSync("db/migrations/meta/_journal.json", "utf8")).entries.length;

const untouchedDatabase = async () => (postgresUrl ? forTest(newDatabase()) : { dataDir: emptyFolder() });

async function expectPlayable(node: Node, other = node) {
  expect(await node.sql("select from drizzle.__drizzle_migrations")).toHaveLength(MIGRATIONS);
  const ana = await signUp(node, "Ana");
  await finishAndAudit(node, await Table.start([ana.with({}, other)], { bots: 1 }));
  expect([...node.errors, ...other.errors]).toEqual([]);
}

test(`a first start that is killed at one point after another leaves ${KIND} sound`, LONG, async () => {
  const database = await untouchedDatabase();
  if (!postgresUrl) {
    const node = new Node(database);
    const draft = join(database.dataDir, "database.new");
    await node.launch();
    await vi.waitUntil(() => existsSync(draft) && readdirSync(draft).length > 0, { ...LONG, interval: 5 });
    expect(await node.stop("SIGKILL")).toBe("SIGKILL");
    expect(readdirSync(database.dataDir)).not.toContain("database");
  }
  // Before the migration, in its tables, in their keys, just before its commit, and before the site has its secret.
  const points = [
    "CREATE SCHEMA",
    'CREATE TABLE "users"',
    "FOREIGN KEY",
    'insert into "drizzle"',
    'insert into "site"',
  ];
  // An embedded start costs seconds.
  for (const point of postgresUrl || isSoak ? points : [points[2], points[4]]) {
    const node = new Node(database, { TEST_KILL_AT: point });
    await expect(node.start(), point).rejects.toThrow("exited with SIGKILL");
  }
  await expectPlayable(await new Node(database).start());
});

if (isSoak) {
  test(`a first start that is killed at a random moment leaves ${KIND} sound`, LONG, async () => {
    const began = performance.now();
    await (await new Node(await untouchedDatabase()).start()).stop("SIGKILL");
    const startMs = Math.ceil(performance.now() - began);
    for (let kill = 0; kill < 3; kill++) {
      const node = new Node(await untouchedDatabase());
      await node.launch();
      await sleep(randomInt(startMs));
      await node.stop("SIGKILL");
      await expectPlayable(await node.start());
      await node.stop("SIGKILL");
    }
  });
}

describe.runIf(postgresUrl)("on Postgres", () => {
  test("nodes that start together migrate once, though the first of them is killed at it", LONG, async () => {
    const database = await forTest(newDatabase());
    const { rows, blocked } = await session(database.databaseUrl);
    // A table of the same name, not yet committed, holds up whoever migrates.
    await rows("begin; create table users ()");
    const [first, ...others] = [1, 2, 3].map(() => new Node(database));
    await first.launch();
    await eventually(async () => expect(await blocked()).toBe(1));
    const starting = others.map((node) => node.start());
    await eventually(async () => expect(await blocked()).toBe(3));
    await first.stop("SIGKILL");
    await rows("rollback");
    const [east, west] = await Promise.all(starting);
    await expectPlayable(east, west);
  });

  test("a database that a later release has migrated is refused, and left as it is", LONG, async () => {
    const node = await new Node(await forTest(newDatabase())).start();
    await node.sql(`insert into drizzle.__drizzle_migrations (hash, created_at)
      select 'later', max(created_at) + 1 from drizzle.__drizzle_migrations`);
    await node.stop("SIGKILL");
    const { rows } = await session(node.database.databaseUrl);
    const before = await rows("select * from site");
    await expect(node.start()).rejects.toThrow(/exited with 1:.*later release of Anima Table.*Install/s);
    expect(node.output.join("\n")).not.toMatch(/^\s+at /m);
    expect(await rows("select * from site")).toEqual(before);
  });
});
