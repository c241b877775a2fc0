import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, run, withProgress } from "./tools.js";

/** @typedef {{ version?: string, integrity?: string, optional?: boolean, os?: string[], cpu?: string[] }} Package */

// npm writes this list last, so it is the stamp of a finished install, whether ours or one typed by hand.
const receipt = "node_modules/.package-lock.json";

/**
 * @param {string} file
 * @returns {Record<string, Package> | undefined} packages by folder, or nothing if the file is missing or damaged
 */
function readPackages(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8")).packages;
  } catch {
    return undefined;
  }
}

/**
 * @param {string[] | undefined} list npm's `os` or `cpu` field, where "!x" means anything but x
 * @param {string} value
 * @returns {boolean}
 */
function allows(list, value) {
  if (!list || list.includes(value) || list.includes("any")) return true;
  return list.every((entry) => entry.startsWith("!") && entry !== `!${value}`);
}

/**
 * Whether node_modules holds exactly what the lock file names, for this kind of computer.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const locked = readPackages(join(root, "package-lock.json"));
  const installed = readPackages(join(root, receipt));
  if (!locked || !installed) return false;
  const complete = Object.entries(locked).every(([folder, { optional }]) => !folder || optional || folder in installed);
  return (
    complete &&
    Object.entries(installed).every(
      ([folder, { version, integrity, os, cpu }]) =>
        version === locked[folder]?.version &&
        integrity === locked[folder]?.integrity &&
        allows(os, process.platform) &&
        allows(cpu, process.arch) &&
        existsSync(join(root, folder)),
    )
  );
}

/**
 * Windows cannot run `npm` without a shell, so prefer npm's own script.
 * @returns {string | undefined}
 */
function npmScript() {
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return [process.env.npm_execpath, besideNode].find((file) => file?.endsWith("npm-cli.js") && existsSync(file));
}

/**
 * @param {string} [root] a folder with a lock file
 * @returns {Promise<void>}
 */
export async function install(root = ".") {
  if (isInstalled(root)) return;
  const advice =
    "The packages could not be installed: the reason is above. Check the internet connection, the free disk space " +
    "and that you may write to this folder, then run the same command again.";
  try {
    rmSync(join(root, receipt), { force: true });
  } catch (error) {
    throw new Failure(`${error}\n${advice}`);
  }
  const script = npmScript();
  // The build needs the development packages, which npm leaves out under NODE_ENV=production.
  const args = ["ci", "--include=dev", "--include=optional", "--no-audit", "--no-fund", "--loglevel=error"];
  if (root !== ".") args.push("--prefix", root);
  await withProgress("Installing packages (this can take a few minutes)", () =>
    run(script ? process.execPath : "npm", script ? [script, ...args] : args, { quiet: true, advice }),
  );
}
