import { randomUUID } from "node:crypto";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../tools/postgres/cluster";
import { DatabaseUnavailable, openDatabase } from ".";
import { postgresUrl, unheard } from "./testing/database";

const changed = (parts) => Object.assign(new URL(postgresUrl), parts).href;
const newName = () => `anima_test_${randomUUID().replaceAll("-", "")}`;

async function run(statement, url = postgresUrl) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function emptyDatabase(options = "") {
  const name = newName();
  await run(`create database ${name} ${options}`);
  onTestFinished(() => run(`drop database ${name} with (force)`));
  return name;
}

async function refusalAt(databaseUrl) {
  const error = await openDatabase({ databaseUrl, dataDir: "unused" }, unheard).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DatabaseUnavailable);
  expect(error.message).toContain("DATABASE_URL");
  expect(error.message).not.toContain(new URL(databaseUrl).password || "postgres://");
  return error.message;
}

test("a Postgres that is not running stops the start", async () => {
  expect(await refusalAt(`postgres://ana:hunter2@127.0.0.1:${await freePort()}/anima`)).toContain("that it is running");
});

describe.runIf(postgresUrl)("the start stops with the fix for", () => {
  test.each(["hunter2", ""])("the password %j", async (password) => {
    expect(await refusalAt(changed({ password }))).toContain("user or password");
  });

  test("a database that does not exist", async () => {
    expect(await refusalAt(changed({ pathname: "animal" }))).toMatch(/no database "animal".*createdb/);
  });

  test("a user who may not create tables, and the fix works", async () => {
    const username = newName();
    await run(`create user ${username} password 'hunter2'`);
    onTestFinished(() => run(`drop user ${username}`));
    const databaseUrl = changed({ username, password: "hunter2", pathname: await emptyDatabase() });
    await run((await refusalAt(databaseUrl)).split("run: ")[1]);
    await (await openDatabase({ databaseUrl, dataDir: "unused" }, unheard)).close();
  });

  test("an encoding with no Chinese", async () => {
    const pathname = await emptyDatabase("encoding 'LATIN1' locale 'C' template template0");
    expect(await refusalAt(changed({ pathname }))).toMatch(/LATIN1.*--encoding UTF8/);
  });

  test("a read-only server", async () => {
    const search = "options=-c default_transaction_read_only=on";
    expect(await refusalAt(changed({ search }))).toContain("read-only");
  });

  test("a server that says it is too old", async () => {
    const url = changed({ pathname: await emptyDatabase(), search: "options=-c search_path=public,pg_catalog" });
    await run(
      `create function current_setting(name text) returns text
       return case name when 'server_version_num' then '140012' else pg_catalog.current_setting(name) end`,
      url,
    );
    expect(await refusalAt(url)).toMatch(/Postgres 14.*15 or later/);
  });
});
