import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { DatabaseUnavailable } from "./connection";

export class FolderLocked extends DatabaseUnavailable {}

/**
 * Two processes on one PGlite folder lose commits without a sign. The lock is the operating system's, so it ends with
 * its process, however that dies, and a file left behind means nothing. Returns the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  const descriptor = openLockFile(folder);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new FolderLocked(
    `The data folder ${folder} is locked: it is in use by another Anima Table that is already running. ` +
      "Stop that one, or set DATA_DIR to another folder.",
  );
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, "lock"), "a+");
  } catch (error) {
    throw new DatabaseUnavailable(
      `Cannot write to the data folder ${folder} (${String(error)}). Set DATA_DIR to a folder that you can write to.`,
    );
  }
}
