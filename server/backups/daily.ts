import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { BackupFailure } from "../../db/backup/failure";
import { backupFolder, backupName, listBackups } from "../../db/backup/folder";
import { freeBytes } from "../../db/embedded-folder";
import type { Services } from "../services";
import { backupBytes } from "./bytes";
import { hasAccounts } from "./emptied";
import { DRAFT_ENDING, saveBackup } from "./save";

const DAILY_BACKUPS = 7;
/** Timers stand still while a laptop sleeps, so this looks at the date often, and never counts out a day. */
const LOOK_MS = 60_000;
const RETRY_MS = 60 * 60_000;
/** A backup must not take the room that the database needs for the next move. */
const SPARE_BYTES = 100 * 2 ** 20;

export interface DailyBackups {
  /** Makes today's backup if it is still to be made. It never throws. */
  look(): Promise<void>;
  stop(): Promise<void>;
}

/** For the embedded database. A Postgres has a keeper of its own, and may have many nodes. */
export function startDailyBackups(services: Services, roomIn = freeBytes): DailyBackups {
  const { logger, now } = services;
  const stopping = new AbortController();
  let failedAt = Number.NEGATIVE_INFINITY;
  let looking: Promise<void> | undefined;

  async function backUpIfDue(): Promise<void> {
    if (Math.abs(now().getTime() - failedAt) < RETRY_MS) return;
    try {
      if (await isDue(services)) await backUp(services, roomIn, stopping.signal);
    } catch (error) {
      if (stopping.signal.aborted) return;
      failedAt = now().getTime();
      logger.warn(
        { err: error },
        "The daily backup failed. The earlier ones are kept, and it is tried again in an hour",
      );
    }
  }

  function look(): Promise<void> {
    looking ??= backUpIfDue().finally(() => {
      looking = undefined;
    });
    return looking;
  }

  const timer = setInterval(look, LOOK_MS).unref();
  void look();
  return {
    look,
    async stop(): Promise<void> {
      clearInterval(timer);
      stopping.abort();
      await looking;
    },
  };
}

const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

async function isDue({ config, db, now }: Services): Promise<boolean> {
  const kept = await listBackups(config.dataDir, "daily");
  // A site that was started empty by mistake must not push out the backups of the real one.
  return !kept.some(({ madeAt }) => dayOf(madeAt) === dayOf(now())) && (await hasAccounts(db));
}

async function backUp(services: Services, roomIn: typeof freeBytes, signal: AbortSignal): Promise<void> {
  const { config, logger, now, pool } = services;
  const folder = backupFolder(config.dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder)) {
    if (name.includes("-daily.") && DRAFT_ENDING.test(name)) await rm(join(folder, name), { force: true });
  }

  // Room for the rows that are copied aside, and for the file.
  const { size } = (await pool.query("select pg_database_size(current_database()) as size")).rows[0];
  const needed = 2 * Number(size) + SPARE_BYTES;
  if ((await roomIn(config.dataDir)) < needed) {
    throw new BackupFailure(`The disk of ${config.dataDir} is nearly full: free ${Math.ceil(needed / 2 ** 20)} MB.`);
  }

  const file = join(folder, backupName(now(), "daily"));
  await saveBackup(file, backupBytes(services), signal);
  logger.info({ file }, "The daily backup is made");
  // A clock that was once wrong may have left names that sort after this one.
  const others = (await listBackups(config.dataDir, "daily")).filter((kept) => kept.file !== file);
  for (const old of others.slice(DAILY_BACKUPS - 1)) await rm(old.file, { force: true });
}
