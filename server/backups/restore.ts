import pg from "pg";
import type { DatabaseLocation } from "../../db";
import { type Contents, inspect } from "../../db/backup/decode";
import { BackupFailure, BadBackup, codeOf } from "../../db/backup/failure";
import { listBackups } from "../../db/backup/folder";
import { readMigrations } from "../../db/backup/migrations";
import { restoreDatabase, stepsFor, TargetInUse } from "../../db/backup/restore";
import { DatabaseDamaged, databaseFolder } from "../../db/embedded-folder";
import { FolderLocked } from "../../db/folder-lock";
import { commandLines, restoreCommand, setAsideCommand } from "./advice";
import { withPool } from "./connect";
import { StagedSets } from "./set-files";

/** `renamedSets` are the backup's card sets whose names the host's folder already had, with other content. */
export async function restoreBackup(
  location: DatabaseLocation,
  file: string,
  migrations = readMigrations(),
): Promise<Contents & { renamedSets: string[] }> {
  try {
    // Before the database is opened, since that alone would make a folder.
    const contents = await inspect(file);
    const steps = stepsFor(contents, migrations);
    const renamedSets: string[] = [];
    await withPool(location, async (pool) => {
      const sets = new StagedSets(location.dataDir);
      await restoreDatabase(pool, {
        file,
        steps,
        onSet: (set) => sets.add(set),
        // Not after: a kill in between would leave a site without its sets, and too full to restore again.
        beforeCommit: async () => void renamedSets.push(...(await sets.publish())),
      }).finally(() => sets.clear().catch(() => {}));
    });
    return { ...contents, renamedSets };
  } catch (error) {
    const reason = await explain(error, location, file);
    throw reason ? new BackupFailure(`Nothing was restored. ${reason}`) : error;
  }
}

async function explain(error: unknown, location: DatabaseLocation, file: string): Promise<string | null> {
  const { dataDir, databaseUrl } = location;
  const moveAside = commandLines(setAsideCommand(dataDir), restoreCommand(file));
  const howToReplace = `To put the backup in its place, run these two commands. The first keeps it under another name.${moveAside}`;

  if (error instanceof BadBackup) {
    const other = (await listBackups(dataDir)).find((kept) => kept.file !== file);
    const hint = other
      ? ` To restore the newest other backup in the data folder:${commandLines(restoreCommand(other.file))}`
      : "";
    return `${file} ${error.message}.${hint}`;
  }
  if (error instanceof FolderLocked || (error instanceof TargetInUse && error.by === "node")) {
    const what = databaseUrl ? "every node that uses this database" : "it (Ctrl-C in its window, or stop its service)";
    return `The site is running. Stop ${what}, and run this again.`;
  }
  if (error instanceof DatabaseDamaged) return `${error.message}\n${howToReplace}`;
  if (error instanceof TargetInUse) {
    const holds = error.by === "accounts" ? "a site with accounts" : "tables of another program, or of a later release";
    return databaseUrl
      ? `The database in DATABASE_URL is not empty: it holds ${holds}. Make a new one (in psql: CREATE DATABASE ` +
          "anima_restored;), put its name at the end of DATABASE_URL, here and for the site, and run this again."
      : `The database in ${databaseFolder(dataDir)} is not empty: it holds ${holds}.\n${howToReplace}`;
  }
  if (error instanceof pg.DatabaseError) return `The database refused it: ${error.message}.`;
  if (error instanceof Error && "syscall" in error && "path" in error) {
    return `Cannot write ${error.path} (${codeOf(error)}). Check that the disk has room, and that you may write there.`;
  }
  return null;
}
