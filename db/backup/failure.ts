/** A reason why no backup was made or restored, in words that the host can act on. */
export class BackupFailure extends Error {}

/** A fault of the file itself. The message finishes a sentence that begins with the file's name. */
export class BadBackup extends Error {}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
