import { existsSync } from "node:fs";
import type { DatabaseLocation } from "../../db";
import { databaseFolder } from "../../db/embedded-folder";
import { HostFailure } from "./failure";

/** Opening the wrong folder would make an empty site there, and report that it has no accounts. */
export function requireSite({ databaseUrl, dataDir }: DatabaseLocation): void {
  if (databaseUrl || existsSync(databaseFolder(dataDir))) return;
  throw new HostFailure(
    `There is no site in ${dataDir}. Run this with the same DATA_DIR or DATABASE_URL as the site, if you set one.`,
  );
}
