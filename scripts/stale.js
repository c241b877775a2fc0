import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const notSource = /^\.|^testing$|\.test\.tsx?$|\.md$/;

/**
 * @param {string} path a file or a folder, which may be missing
 * @returns {string[]} the files there, less tests, their helpers, docs and hidden files
 */
export function sourcesIn(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || notSource.test(basename(path))) return [];
  return stats.isDirectory() ? readdirSync(path).flatMap((name) => sourcesIn(join(path, name))) : [path];
}

/**
 * @param {string[]} files
 * @returns {string} a hash of names and contents: git rewrites file times, so they say nothing
 */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files.toSorted()) {
    const content = readFileSync(file);
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

/**
 * Calls `make` unless `output` was last made, to the end, from these same inputs.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => Promise<void>} make
 * @returns {Promise<void>}
 */
export async function makeIfStale(output, inputs, make) {
  const stamp = `${output}.stamp`;
  // Taken first, so that a file edited during the build is built again next time.
  const wanted = fingerprint(inputs);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
