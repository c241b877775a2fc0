import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";

const require = createRequire(import.meta.url);

/** Right from this file, and from a bundle at any depth. */
export const PACKAGE_ROOT = dirname(require.resolve("#package"));
export const VERSION: string = require("#package").version;

/** A clone of the repository. An installed package has no source. */
export const IS_CHECKOUT = existsSync(join(PACKAGE_ROOT, "server/main.ts"));

/** Holds the settings file and, by default, the data. An update keeps it, and no working folder changes it. */
export const SITE_FOLDER = IS_CHECKOUT ? PACKAGE_ROOT : join(homedir(), ".anima-table");

/** What the host types to run this copy. */
export const COMMAND = IS_CHECKOUT ? "npx anima-table" : installedCommand(PACKAGE_ROOT, process.env.PATH);

export function installedCommand(root: string, path = ""): string {
  // npx keeps what it fetched in _npx/HASH/node_modules, and does not find it again by name.
  if (basename(join(root, "../../..")) === "_npx") return "npx --package FILE_OR_URL anima-table";
  // npm puts its .bin folders on the path only while it runs something.
  const folders = path.split(delimiter).filter((folder) => folder && basename(folder) !== ".bin");
  return folders.some((folder) => existsSync(join(folder, "anima-table"))) ? "anima-table" : "npx anima-table";
}
