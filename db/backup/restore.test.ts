import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connect } from "..";
import { MIGRATIONS } from "../migrate";
import { newDatabase, newEmbeddedDatabase, postgresUrl, unheard } from "../testing/database";
import { inspect } from "./decode";
import { encode } from "./encode";
import { type Migration, readMigrations } from "./migrations";
import { restoreDatabase, stepsFor } from "./restore";
import { readSnapshot } from "./snapshot";
import { entriesOf, everythingIn, scratchForFile } from "./testing/files";

const { folder, write, seal } = scratchForFile();
const ORIGIN = { release: "1.0.0", createdAt: "2027-01-04T12:00:00.000Z" };
const ADD_USER = "insert into users (name, created_at) values ('Ana', '2027-01-04 12:00:00.123+08')";

/** The migrations of a made-up later release, which changes a table, and adds one with every awkward type. */
function laterRelease() {
  const copy = join(folder, "migrations");
  cpSync(MIGRATIONS, copy, { recursive: true });
  const journal = JSON.parse(readFileSync(join(copy, "meta/_journal.json"), "utf8"));
  journal.entries.push({ tag: "9999_later", when: journal.entries.at(-1).when + 1 });
  writeFileSync(join(copy, "meta/_journal.json"), JSON.stringify(journal));
  const tables = [...readMigrations().at(-1).tables, "oddities"].map((name) => [name, { name }]);
  writeFileSync(join(copy, "meta/9999_snapshot.json"), JSON.stringify({ tables: Object.fromEntries(tables) }));
  writeFileSync(
    join(copy, "9999_later.sql"),
    `alter table users rename name to nickname;--> statement-breakpoint
    update users set nickname = nickname || '!';--> statement-breakpoint
    create table oddities (
      id bigint generated always as identity primary key, parent bigint references oddities, "order" serial,
      bytes bytea, document json, indexed jsonb, words text[], said text, at timestamptz, span interval,
      ratio float8, exact numeric, flag boolean, twice bigint generated always as (id * 2) stored);
    insert into oddities (said) values ('put here by the migration')`,
  );
  return readMigrations(copy);
}

// With a Postgres, every backup here crosses from one kind of database to the other.
let one: pg.Pool;
let other: pg.Pool;
let later: Migration[];
const opened = [];
beforeAll(async () => {
  for (const place of [await newEmbeddedDatabase(), await newDatabase()]) {
    opened.push({ place, ...(await connect(place, unheard)) });
  }
  [one, other] = opened.map(({ pool }) => pool);
  later = laterRelease();
});
afterAll(async () => {
  for (const { close, place } of opened) await close().then(place.drop);
});

const backUp = (pool, migrations) => write(encode(readSnapshot(pool, ORIGIN, migrations)));
async function restore(pool, file, migrations = readMigrations(), beforeCommit = async () => {}) {
  const steps = stepsFor(await inspect(file), migrations);
  await restoreDatabase(pool, { file, steps, onSet: async () => {}, beforeCommit });
}
const wipe = (pool) => pool.query("drop schema public, drizzle cascade; create schema public");

test("a backup holds every table and sequence that the migrations make", async () => {
  const tables = Object.keys(await everythingIn(one)).filter((name) => !/^drizzle\.|_seq$/.test(name));
  await one.query("select nextval(oid) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace");
  const file = await backUp(one);
  expect([...(await inspect(file)).rows.keys()].sort()).toEqual(tables.sort());
  await restore(other, file);
  expect(await everythingIn(other)).toEqual(await everythingIn(one));
});

test("a backup is of one instant, and other queries go on while it is read", async () => {
  for (const pool of [one, other]) {
    await pool.query("insert into card_sets select n, '{}' from generate_series(1, 500) n");
    const entries = [];
    for await (const batch of readSnapshot(pool, ORIGIN)) {
      entries.push(...batch);
      await pool.query(`delete from card_sets; ${ADD_USER}`);
      await pool.query("vacuum card_sets");
    }
    const { rows } = await inspect(await seal(entries));
    expect([rows.get("card_sets"), rows.get("users")]).toEqual([500, 0]);
    await pool.query("delete from users");
  }
});

test("a backup that is abandoned keeps no cursor or connection", async () => {
  for (const pool of [one, other]) {
    for await (const _batch of readSnapshot(pool, ORIGIN)) break;
    expect((await pool.query("select name from pg_cursors")).rows).toEqual([]);
    expect(pool.idleCount).toBe(pool.totalCount);
  }
});

test("a restore that fails late, or whose file does not fit, changes nothing", async () => {
  await one.query(`${ADD_USER}; insert into sign_ins (user_id, created_at) select id, now() from users`);
  await other.query("insert into card_sets values ('kept', '{}')");
  const before = await everythingIn(other);
  const file = await backUp(one);
  const text = JSON.stringify(await entriesOf(file));
  const changed = (from, to) => seal(JSON.parse(text.replace(from, to)));
  const [{ id }] = (await one.query("select id from users")).rows;

  await expect(restore(other, file, undefined, () => Promise.reject(new Error("Late")))).rejects.toThrow("Late");
  for (const [from, to, reason] of [
    [id, "00000000-0000-4000-8000-000000000000", /foreign key/],
    [id, "'); drop table users; --", /invalid input syntax for type uuid/],
    ['"table":"users"', '"table":"pg_authid"', /the table pg_authid differs/],
    ['"table":"users"', '"table":"users; drop table site"', /has changed/],
    ['"password_hash"', '"email"', /the table users differs/],
    [/\{"table":"waits"[^}]*\}\},/, "", /the table waits differs/],
    ['"sequences":{}', '"sequences":{"other":"1"}', /differs/],
  ]) {
    await expect(restore(other, await changed(from, to))).rejects.toThrow(reason);
  }
  expect(await everythingIn(other)).toEqual(before);
});

test("a database with an account, or with another program's table, is not empty", async () => {
  const file = await backUp(one);
  await expect(restore(one, file)).rejects.toMatchObject({ by: "accounts" });
  await other.query("create table recipes (name text)");
  await expect(restore(other, file)).rejects.toMatchObject({ by: "strangers" });
  expect((await inspect(await backUp(other))).rows.has("recipes")).toBe(false);
  await other.query("drop table recipes");
});

test.runIf(postgresUrl)("a Postgres that a node is connected to is refused, though it has no accounts", async () => {
  const node = await connect(opened[1].place, unheard);
  await expect(restore(other, await backUp(one)).finally(node.close)).rejects.toMatchObject({ by: "node" });
  const listeners = "select from pg_stat_activity where datname = current_database() and application_name ~ 'listener'";
  await expect.poll(async () => (await other.query(listeners)).rowCount, { timeout: 30_000 }).toBe(1);
});

test("a later release restores a backup at its own migration, and then migrates it", async () => {
  await restore(other, await backUp(one), later);
  expect((await other.query("select nickname, created_at from users")).rows).toEqual([
    { nickname: "Ana!", created_at: new Date("2027-01-04T04:00:00.123Z") },
  ]);
});

test("what a later release made is refused", async () => {
  await expect(restore(one, await backUp(other, later))).rejects.toThrow(/later release.*Upgrade/);
  await expect(backUp(other)).rejects.toThrow(/later release/);
});

test("values of every type come back exactly, there and back, whatever the session's settings", async () => {
  await other.query(
    `insert into oddities (parent, bytes, document, indexed, words, said, at, span, ratio, exact, flag) values
      (3, $1, $2, '{"a": 1.10}', $3, $4, '2027-02-01 23:59:59.999999+05:45', '-1 day +2 hours', 0.1::float8 + 0.2,
        12345678901234567890.10, true),
      (2, '', 'null', 'null', '{}', '', 'infinity', '0', 'NaN', 'NaN', false)`,
    [
      Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
      '{ "b":1e400,\n "b": 9007199254740993, "a": "\\u0000\\ud83d" }',
      ["NULL", null, '"{,}\\', ""],
      "NULL\\N\t\r\n\u2028'\"小明🎲 ",
    ],
  );
  await other.query("select setval('oddities_id_seq', 9007199254740993)");
  const original = await everythingIn(other);
  for (const [from, to] of [
    [other, one],
    [one, other],
  ]) {
    await from.query("set datestyle = 'SQL, DMY'; set timezone = 'Asia/Taipei'; set extra_float_digits = -3");
    const file = await backUp(from, later);
    await wipe(to);
    await restore(to, file, later);
    expect(await everythingIn(to)).toEqual(original);
  }
});
