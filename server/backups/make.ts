import { mkdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { DatabaseLocation } from "../../db";
import type { Contents } from "../../db/backup/decode";
import { BackupFailure } from "../../db/backup/failure";
import { backupFolder, backupName } from "../../db/backup/folder";
import { callControl } from "../host/control-client";
import { requireSite } from "../host/require-site";
import { withWayBack } from "./advice";
import { type BackupSource, backupBytes } from "./bytes";
import { withPool } from "./connect";
import { saveBackup } from "./save";

interface Options extends Pick<BackupSource, "logger"> {
  /** A file, or a folder to put it in. */
  place?: string | undefined;
  signal?: AbortSignal;
}

/** Works whether or not the site is running. This process writes the file, so the server needs no right to its folder. */
export async function makeBackup(
  config: DatabaseLocation,
  { place, logger, signal }: Options,
): Promise<Contents & { file: string }> {
  const now = (): Date => new Date();
  async function save(bytes: AsyncIterable<Uint8Array>): Promise<Contents & { file: string }> {
    const file = await chooseFile(config.dataDir, place, now());
    return { ...(await saveBackup(file, bytes, signal)), file };
  }

  const served = config.databaseUrl ? null : await callControl(config.dataDir, "/backup");
  if (served) return save(bodyOf(served)).finally(() => served.destroy());
  requireSite(config);
  return withPool(config, (pool) => save(backupBytes({ pool, now, config, logger }))).catch(
    withWayBack(config.dataDir),
  );
}

async function* bodyOf(response: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* response;
  } catch {
    throw new BackupFailure("No backup was made: the site stopped, or failed and has the reason in its log.");
  }
}

async function chooseFile(dataDir: string, place: string | undefined, now: Date): Promise<string> {
  const name = backupName(now, "manual");
  if (place) {
    const isFolder = /[\\/]$/.test(place) || (await stat(place).catch(() => null))?.isDirectory();
    return isFolder ? resolve(place, name) : resolve(place);
  }
  // Saving explains what is wrong with the folder.
  await mkdir(backupFolder(dataDir), { recursive: true, mode: 0o700 }).catch(() => {});
  return join(backupFolder(dataDir), name);
}
