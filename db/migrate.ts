import { createRequire } from "node:module";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import type { Db } from ".";

// Right from this file, and from a bundle at any depth.
export const MIGRATIONS = join(createRequire(import.meta.url).resolve("#package"), "../db/migrations");
export const MIGRATION_LOCK = 0x616e696d;

/** `db` must be one client, since the lock belongs to its session. */
export async function migrateAlone(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_lock(${MIGRATION_LOCK})`);
  try {
    await migrate(db, { migrationsFolder: MIGRATIONS });
  } finally {
    await db.execute(sql`select pg_advisory_unlock(${MIGRATION_LOCK})`);
  }
}
