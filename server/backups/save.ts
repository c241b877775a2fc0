import { existsSync } from "node:fs";
import { link, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type Contents, inspect } from "../../db/backup/decode";
import { BackupFailure, BadBackup, codeOf } from "../../db/backup/failure";

export const DRAFT_ENDING = /\.\d+\.partial$/;

const FULL = "the disk is full. Make room, or name a file on another disk";
const FORBIDDEN = "this user may not write to that folder. Name a file in another";
const NO_FOLDER = "that folder does not exist";
const FAULTS: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: "that disk cannot hold so large a file. Name a file on another disk",
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  ENAMETOOLONG: "the name is too long",
};

/** The file gets its name only once it is on the disk and has been read back, and only its owner may read it. */
export async function saveBackup(
  file: string,
  bytes: AsyncIterable<Uint8Array>,
  signal?: AbortSignal,
): Promise<Contents> {
  refuseIfTaken(file);
  const draft = `${file}.${process.pid}.partial`;
  try {
    const handle = await open(draft, "wx", 0o600);
    try {
      await writeFile(handle, bytes, { signal });
      await handle.sync();
    } finally {
      await handle.close();
    }
    const contents = await inspect(draft, signal);
    await publish(draft, file);
    await syncFolder(dirname(file));
    return contents;
  } catch (error) {
    const fault = error instanceof BadBackup ? `read back, it ${error.message}` : FAULTS[codeOf(error)];
    throw fault ? new BackupFailure(`No backup was made. Cannot write ${file}: ${fault}.`) : error;
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

function refuseIfTaken(file: string): void {
  if (existsSync(file)) throw new BackupFailure(`No backup was made: ${file} already exists. Choose another name.`);
}

/** A link never replaces a file, as a rename would. Memory sticks have no links. */
async function publish(draft: string, file: string): Promise<void> {
  await link(draft, file).catch(() => {
    refuseIfTaken(file);
    return rename(draft, file);
  });
}

/** Makes a new name outlast a power cut. Windows cannot, and does not need to. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
