import { createRequire } from "node:module";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import type { Db } from ".";
import { DatabaseUnavailable } from "./connection";

// Right from this file, and from a bundle at any depth.
export const MIGRATIONS = join(createRequire(import.meta.url).resolve("#package"), "../db/migrations");
export const MIGRATION_LOCK = 0x616e696d;

/** `db` must be one client, since the lock belongs to its session. */
export async function migrateAlone(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_lock(${MIGRATION_LOCK})`);
  try {
    await migrate(db, { migrationsFolder: MIGRATIONS });
    await refuseLaterRelease(db);
  } finally {
    await db.execute(sql`select pg_advisory_unlock(${MIGRATION_LOCK})`);
  }
}

/** Drizzle has nothing to do on such a database, and this release would then write to tables that it does not know. */
async function refuseLaterRelease(db: Db): Promise<void> {
  const newest = Math.max(...readMigrationFiles({ migrationsFolder: MIGRATIONS }).map((file) => file.folderMillis));
  const { rowCount } = await db.execute(sql`select 1 from drizzle.__drizzle_migrations where created_at > ${newest}`);
  if (!rowCount) return;
  throw new DatabaseUnavailable(
    "This database was upgraded by a later release of Anima Table, so this release cannot use it, and has changed " +
      "nothing. Install the later release again, or restore a backup from before the upgrade into an empty database.",
  );
}
