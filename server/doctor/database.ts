import { existsSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { connect, DatabaseUnavailable } from "../../db";
import { newestBackup } from "../../db/backup/folder";
import { checkPostgres } from "../../db/diagnose";
import type { Config } from "../config";
import { COMMAND } from "../installation";
import { type Finding, within } from "./finding";

const HOUR_MS = 60 * 60_000;
/** A day, and another for a laptop that was asleep. */
const BACKUP_HOURS = 48;
const NO_SUCH_TABLE = "42P01";
const UNHEARD = { onNotify(): void {}, onResync(): void {}, onError(): void {} };
const START = `Start the site once with: ${COMMAND}\nIf you have, give this the same DATA_DIR or DATABASE_URL.`;

/** Reads the site's key, through `pool` if the site is running. It makes no database, and migrates none. */
export async function checkDatabase(
  config: Config,
  timeoutMs: number,
  pool?: pg.Pool,
): Promise<{ finding: Finding; secret: string | null }> {
  const { databaseUrl, dataDir } = config;
  const subject = "Database";
  const failed = (text: string, mend = ""): { finding: Finding; secret: null } => ({
    finding: { subject, verdict: "failed", text, mend },
    secret: null,
  });
  if (!databaseUrl && !existsSync(join(dataDir, "database"))) return failed(`There is no site in ${dataDir}.`, START);
  try {
    const name = databaseUrl
      ? `Postgres ${await checkPostgres(databaseUrl, timeoutMs)}`
      : `The embedded database in ${dataDir}`;
    const secret = await (pool ? readSecret(pool, timeoutMs) : openAndReadSecret(config, timeoutMs));
    if (!secret) return failed(`${name} answers, but holds no site.`, START);
    return { finding: { subject, verdict: "ok", text: `${name} answers.` }, secret };
  } catch (error) {
    if (error instanceof DatabaseUnavailable) return failed("It cannot be used.", error.message);
    const mend = "Check the free disk space, and restart the site. If it does not start, restore a backup.";
    return failed("It does not answer.", mend);
  }
}

async function openAndReadSecret(config: Config, timeoutMs: number): Promise<string | undefined> {
  const { pool, close } = await connect(config, UNHEARD);
  return readSecret(pool, timeoutMs).finally(close);
}

async function readSecret(pool: pg.Pool, timeoutMs: number): Promise<string | undefined> {
  try {
    return (await within(timeoutMs, pool.query<{ secret: string }>("select secret from site"))).rows[0]?.secret;
  } catch (error) {
    if ((error as pg.DatabaseError).code === NO_SUCH_TABLE) return undefined;
    throw error;
  }
}

/** A Postgres may well be backed up in other ways, so only the embedded database is asked about. */
export async function checkBackup({ databaseUrl, dataDir }: Config): Promise<Finding[]> {
  if (databaseUrl) return [];
  const subject = "Backup";
  const mend = `Make one with: ${COMMAND} backup`;
  const newest = await newestBackup(dataDir);
  if (!newest) return [{ subject, verdict: "warning", text: "There is none yet.", mend }];
  const hours = Math.max(0, Math.floor((Date.now() - newest.madeAt.getTime()) / HOUR_MS));
  if (hours < BACKUP_HOURS) return [{ subject, verdict: "ok", text: `The newest is ${hours} h old.` }];
  return [{ subject, verdict: "warning", text: `The newest is ${Math.floor(hours / 24)} days old.`, mend }];
}
