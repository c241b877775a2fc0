import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

// Debian keeps the server's programs off PATH, a folder for each version.
const DEBIAN = "/usr/lib/postgresql";

/** The folder of a Postgres server's programs, if one is installed. `psql` alone is only the client. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  return folders.find((folder) => ["initdb", "pg_ctl", "postgres"].every((name) => existsSync(join(folder, name))));
}
