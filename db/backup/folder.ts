import { readdir } from "node:fs/promises";
import { join } from "node:path";

/** Only daily backups are ever deleted. */
export type BackupKind = "daily" | "manual";

export interface KeptBackup {
  file: string;
  madeAt: Date;
}

const NAME = /^anima-table-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)(-daily)?\.jsonl\.gz$/;

export function backupFolder(dataDir: string): string {
  return join(dataDir, "backups");
}

/** The time is in the name, since copying a folder changes its files' own. */
export function backupName(time: Date, kind: BackupKind): string {
  const stamp = time.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `anima-table-${stamp}${kind === "daily" ? "-daily" : ""}.jsonl.gz`;
}

/** Newest first. Files with other names are the host's own business. */
export async function listBackups(dataDir: string, kind?: BackupKind): Promise<KeptBackup[]> {
  const folder = backupFolder(dataDir);
  const names = await readdir(folder).catch(() => []);
  return names
    .toSorted()
    .toReversed()
    .flatMap((name) => {
      const [, day, hour, minute, second, daily] = NAME.exec(name) ?? [];
      const madeAt = new Date(`${day}T${hour}:${minute}:${second}Z`);
      const isWanted = !kind || kind === (daily ? "daily" : "manual");
      return day && isWanted && !Number.isNaN(madeAt.getTime()) ? [{ file: join(folder, name), madeAt }] : [];
    });
}

export async function newestBackup(dataDir: string, kind?: BackupKind): Promise<KeptBackup | null> {
  return (await listBackups(dataDir, kind))[0] ?? null;
}
