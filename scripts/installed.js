import { homedir } from "node:os";
import { join } from "node:path";
import { stopWithNpm } from "./signals.js";

/** @type {Record<string, string>} */
const bundles = { start: "../dist/server.js", "anima-table": "../dist/cli.js" };

/**
 * What commands.js is to a checkout. It installs and builds nothing.
 * @param {string[]} argv a command's name, then its arguments
 * @returns {Promise<void>}
 */
export async function main([name = "", ...args]) {
  const bundle = bundles[name];
  if (!bundle) {
    console.error(`"${name}" needs a clone of the repository. To see what this package does: anima-table --help`);
    process.exit(1);
  }
  Object.assign(process.env, { NODE_ENV: "production" });
  // In SITE_FOLDER of server/installation.ts.
  process.env.ANIMA_SETTINGS_FILE ??= join(homedir(), ".anima-table", ".env");
  stopWithNpm();
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
  await import(bundle);
}
