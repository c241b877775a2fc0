import type pg from "pg";
import { MIGRATION_LOCK } from "../migrate";
import { nameOf, readTables, SETTINGS } from "./catalog";
import { decode, TOO_NEW } from "./decode";
import { BadBackup } from "./failure";
import type { Header, SetFile } from "./format";
import { loadEntries } from "./load";
import { applyMigrations, forgetMigrations, lastApplied, type Migration } from "./migrations";

/** What stands in a restore's way: a running node, a site with accounts, or tables of some other program or release. */
export class TargetInUse extends Error {
  constructor(readonly by: "node" | "accounts" | "strangers") {
    super(`The database is in use: ${by}`);
  }
}

export interface Restore {
  file: string;
  /** The migrations that the backup's tables have had, and those that they still need. */
  steps: { before: Migration[]; after: Migration[] };
  onSet(file: SetFile): Promise<void>;
  /** Runs when all is loaded and checked. If it throws, nothing is kept. */
  beforeCommit(): Promise<void>;
}

export function stepsFor({ migration }: Header, migrations: Migration[]): Restore["steps"] {
  const count = migrations.findIndex(({ tag }) => tag === migration) + 1;
  if (count === 0) throw new BadBackup(TOO_NEW);
  return { before: migrations.slice(0, count), after: migrations.slice(count) };
}

/** One transaction, tables and migrations included, so a failure or a kill leaves the database as it was. */
export async function restoreDatabase(pool: pg.Pool, { file, steps, onSet, beforeCommit }: Restore): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`begin; ${SETTINGS}`);
    // A node that starts meanwhile waits for this.
    await client.query("select pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    await clearUnused(client, [...steps.before, ...steps.after]);
    await applyMigrations(client, steps.before);
    await loadEntries(client, decode(file), onSet);
    await applyMigrations(client, steps.after);
    // Until the planner has figures, it may read a whole table for one game.
    for (const table of await readTables(client)) await client.query(`analyze ${nameOf(table)}`);
    await beforeCommit();
    await client.query("commit");
  } catch (error) {
    await client.query("rollback").catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}

/** A site that was started, and that nobody joined, has only its keys to lose. */
async function clearUnused(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  // Every process on a Postgres has one listener, and so has this one.
  const listeners = await client.query(`
    select from pg_stat_activity where datname = current_database() and application_name = 'anima-table listener'`);
  if (listeners.rows.length > 1) throw new TargetInUse("node");
  const applied = await lastApplied(client, migrations);
  const ours = typeof applied === "string" ? [] : applied.tables;
  const tables = await readTables(client);
  if (applied === "unknown" || tables.some(({ name }) => !ours.includes(name))) throw new TargetInUse("strangers");
  if (tables.length > 0) {
    const all = tables.map(nameOf).join(", ");
    await client.query(`lock table ${all}`);
    if ((await client.query("select from users limit 1")).rows.length > 0) throw new TargetInUse("accounts");
    await client.query(`drop table ${all}`);
  }
  await forgetMigrations(client);
}
