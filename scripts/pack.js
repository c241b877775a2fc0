import { readFileSync, writeFileSync } from "node:fs";
import { build, buildCommandLine } from "./build.js";
import { licences } from "./licences.js";

/**
 * Makes all that `files` in package.json names.
 * @returns {Promise<void>}
 */
export async function prepack() {
  await build();
  await buildCommandLine();
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences());

  // Next notes where it was built, and does not need that to serve.
  const manifest = ".next/required-server-files.json";
  const built = JSON.parse(readFileSync(manifest, "utf8"));
  const portable = JSON.stringify(built, (_name, value) => (value === built.appDir ? "." : value));
  writeFileSync(manifest, portable);
}
