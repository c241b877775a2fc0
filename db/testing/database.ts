import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { type DatabaseLocation, openDatabase } from "..";

export const postgresUrl = process.env.TEST_DATABASE_URL;
export const unheard = { onNotify() {}, onResync() {}, onError() {} };

export type TestDatabase = DatabaseLocation & { drop(): Promise<void> };

/** A database of its own: on Postgres if TEST_DATABASE_URL is set, and otherwise embedded. */
export function newDatabase(): Promise<TestDatabase> {
  return postgresUrl ? newPostgresDatabase(postgresUrl) : newEmbeddedDatabase();
}

export async function newEmbeddedDatabase(): Promise<TestDatabase> {
  const dataDir = mkdtempSync(join(tmpdir(), "anima-test-"));
  cpSync(await template(), dataDir, { recursive: true });
  return { dataDir, drop: async () => rmSync(dataDir, { recursive: true }) };
}

async function newPostgresDatabase(adminUrl: string): Promise<TestDatabase> {
  const name = `anima_test_${randomUUID().replaceAll("-", "")}`;
  async function run(statement: string) {
    const admin = new pg.Client(adminUrl);
    await admin.connect();
    await admin.query(statement).finally(() => admin.end());
  }
  await run(`create database ${name}`);
  const databaseUrl = Object.assign(new URL(adminUrl), { pathname: name }).href;
  const dataDir = join(tmpdir(), name);
  async function drop() {
    rmSync(dataDir, { recursive: true, force: true });
    await run(`drop database ${name} with (force)`);
  }
  return { databaseUrl, dataDir, drop };
}

/** Copying a migrated folder is many times quicker than making one. */
async function template(): Promise<string> {
  const recipe = ["db/migrations/meta/_journal.json", "node_modules/@electric-sql/pglite/package.json"];
  const hash = createHash("sha256").update(recipe.map((file) => readFileSync(file, "utf8")).join());
  const cache = "node_modules/.cache/anima-table";
  const folder = join(cache, `database-${hash.digest("hex").slice(0, 16)}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  await (await openDatabase({ dataDir: draft }, unheard)).close();
  // Another test file may have got there first.
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  return folder;
}
