import type { Db } from "../../db";
import { newestBackup } from "../../db/backup/folder";
import { users } from "../../db/schema";
import type { Services } from "../services";
import { inUtc, restoreCommand } from "./advice";

export async function hasAccounts(db: Db): Promise<boolean> {
  return (await db.select({ id: users.id }).from(users).limit(1)).length > 0;
}

/** A database that was lost whole, or a new DATABASE_URL, starts like any new site. Only the backups tell. */
export async function warnIfEmptied({ config, db, logger }: Services): Promise<void> {
  const newest = await newestBackup(config.dataDir);
  if (!newest || (await hasAccounts(db))) return;
  logger.warn(
    `This site has no accounts, but there is a backup from ${inUtc(newest.madeAt)}. ` +
      `To bring it back, stop the site before anybody joins, and run: ${restoreCommand(newest.file)}`,
  );
}
