import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { readMigrations } from "../../../db/backup/migrations";

export const RELEASED = "server/released";

export const releases = () => readdirSync(RELEASED).filter((name) => /^\d/.test(name));

/** Git may change line endings on Windows. Drizzle tells migrations apart by their time, so that counts too. */
export function migrationHashes() {
  return readMigrations().map(({ tag, folderMillis, sql }) => ({
    tag,
    when: folderMillis,
    sha256: createHash("sha256").update(sql.join("").replaceAll("\r", "")).digest("hex"),
  }));
}
