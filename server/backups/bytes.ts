import { encode } from "../../db/backup/encode";
import type { Entry } from "../../db/backup/format";
import { readSnapshot } from "../../db/backup/snapshot";
import { VERSION } from "../installation";
import type { Services } from "../services";
import { readSetFiles } from "./set-files";

export type BackupSource = Pick<Services, "pool" | "now"> & {
  config: { dataDir: string };
  logger: { warn(about: { file: string }, message: string): void };
};

/** A whole site: its database, then the host's card sets. */
export function backupBytes({ pool, now, config, logger }: BackupSource): AsyncIterable<Buffer> {
  async function* entries(): AsyncGenerator<Entry[]> {
    yield* readSnapshot(pool, { release: VERSION, createdAt: now().toISOString() });
    yield* readSetFiles(config.dataDir, (file) =>
      logger.warn({ file }, "A card set is left out of the backup, as it cannot be read or is too big"),
    );
  }
  return encode(entries());
}
