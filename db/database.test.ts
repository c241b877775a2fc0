import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type Database, notify, openDatabase } from ".";
import { tidy } from "./embedded";
import { cardSets } from "./schema";
import { newDatabase, newEmbeddedDatabase, postgresUrl, type TestDatabase, unheard } from "./testing/database";

let location: TestDatabase;
let database: Database;
const heard: string[] = [];

beforeAll(async () => {
  location = await newEmbeddedDatabase();
  database = await openDatabase(location, { ...unheard, onNotify: (payload) => heard.push(payload) });
});

afterAll(async () => {
  await database.close();
  await location.drop();
});

test("a folder that is open cannot be opened again", async () => {
  await expect(openDatabase(location, unheard)).rejects.toThrow(/is locked/);
});

test("a notice is heard once its transaction commits, and never if it rolls back", async () => {
  const undone = database.transaction(async (tx) => {
    await notify(tx, "undone");
    throw new Error("Undo");
  });
  await expect(undone).rejects.toThrow("Undo");
  await database.transaction(async (tx) => {
    await notify(tx, "done");
    await tx.execute("select 1");
    expect(heard).toEqual([]);
  });
  await vi.waitFor(() => expect(heard.splice(0)).toEqual(["done"]));
});

test("a failed query wedges nothing: not a transaction, a prepared statement or listening", async () => {
  const prepared = database.db.select().from(cardSets).prepare("all_sets");
  await prepared.execute();
  await expect(database.db.execute("begin; select 1 / 0")).rejects.toThrow();
  await expect(database.db.execute(sql`select ${"x"}::int`)).rejects.toThrow();
  await expect(database.transaction((tx) => tx.execute(sql`select ${"x"}::int`))).rejects.toThrow();
  expect(await prepared.execute()).toEqual([]);
  await notify(database.db, "again");
  await vi.waitFor(() => expect(heard.splice(0)).toEqual(["again"]));
});

test("a run of queries lets timers fire, and a large value comes back whole", async () => {
  let fired = false;
  setTimeout(() => {
    fired = true;
  });
  while (!fired) await database.db.execute("select 1");
  const text = "隊伍".repeat(500_000);
  expect((await database.db.execute(sql`select ${text}::text as text`)).rows[0].text).toBe(text);
});

test("tidying gives back the room of deleted rows", async () => {
  const size = async () =>
    Number((await database.db.execute("select pg_relation_size('card_sets') as size")).rows[0].size);
  await database.db.execute(
    "insert into card_sets select n, '{}' from generate_series(1, 2000) n; delete from card_sets",
  );
  expect(await size()).toBeGreaterThan(0);
  await tidy(database.db.$client);
  expect(await size()).toBe(0);
});

test("a first start clears away one that was cut short", async () => {
  const dataDir = await mkdtemp(join(tmpdir(), "anima-test-"));
  await mkdir(join(dataDir, "database.new"));
  await writeFile(join(dataDir, "database.new", "PG_VERSION"), "half written");
  const fresh = await openDatabase({ dataDir }, unheard);
  expect(await fresh.db.$count(cardSets)).toBe(0);
  await fresh.close();
  await rm(dataDir, { recursive: true });
});

test.runIf(postgresUrl)("of two transactions that deadlock, the one that Postgres undoes is run again", async () => {
  const place = await newDatabase();
  const { db, transaction, close } = await openDatabase(place, unheard);
  onTestFinished(() => close().then(place.drop));
  let holding = 0;
  const cross = (first, second) =>
    transaction(async (tx) => {
      await tx.insert(cardSets).values({ id: `${first}`, content: {} });
      await tx.execute(`select pg_advisory_xact_lock(${first})`);
      holding++;
      await vi.waitFor(() => expect(holding).toBeGreaterThan(1), 30_000);
      await tx.execute(`select pg_advisory_xact_lock(${second})`);
    });
  await Promise.all([cross(1, 2), cross(2, 1)]);
  expect([holding, await db.$count(cardSets)]).toEqual([3, 2]);
});
