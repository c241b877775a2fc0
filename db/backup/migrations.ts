import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import type pg from "pg";
import { z } from "zod";
import { MIGRATIONS } from "../migrate";

export interface Migration extends MigrationMeta {
  tag: string;
  /** The tables that exist once it has run. */
  tables: string[];
}

const journal = z.object({ entries: z.array(z.object({ tag: z.string() })) });
const snapshot = z.object({ tables: z.record(z.string(), z.object({ name: z.string() })) });

/** Oldest first. */
export function readMigrations(folder = MIGRATIONS): Migration[] {
  const meta = (name: string): unknown => JSON.parse(readFileSync(join(folder, "meta", `${name}.json`), "utf8"));
  const { entries } = journal.parse(meta("_journal"));
  return readMigrationFiles({ migrationsFolder: folder }).map((migration, at) => {
    const tag = entries[at]?.tag ?? "";
    const { tables } = snapshot.parse(meta(`${tag.split("_")[0]}_snapshot`));
    return { ...migration, tag, tables: Object.values(tables).map(({ name }) => name) };
  });
}

/** Where Drizzle notes what it has run. */
const APPLIED = "drizzle.__drizzle_migrations";

/** The last one run on this database: "none" for a new database, and "unknown" for one of another release. */
export async function lastApplied(client: pg.ClientBase, known: Migration[]): Promise<Migration | "none" | "unknown"> {
  if (!(await client.query("select to_regclass($1) as found", [APPLIED])).rows[0].found) return "none";
  const { last } = (await client.query(`select max(created_at) as last from ${APPLIED}`)).rows[0];
  if (last === null) return "none";
  return known.find(({ folderMillis }) => folderMillis === Number(last)) ?? "unknown";
}

export async function forgetMigrations(client: pg.ClientBase): Promise<void> {
  await client.query(`
    create schema if not exists drizzle;
    drop table if exists ${APPLIED};
    create table ${APPLIED} (id serial primary key, hash text not null, created_at bigint)`);
}

/** Drizzle's own migrator runs them all, and commits. A restore stops part of the way, inside its one transaction. */
export async function applyMigrations(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  for (const { sql, hash, folderMillis } of migrations) {
    for (const statement of sql) await client.query(statement);
    await client.query(`insert into ${APPLIED} (hash, created_at) values ($1, $2)`, [hash, folderMillis]);
  }
}
