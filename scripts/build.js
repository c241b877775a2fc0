import { rmdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { makeIfStale, sourcesIn } from "./stale.js";
import { Failure, runTool, withProgress } from "./tools.js";

export const serverEntry = "server/main.ts";
export const serverBundle = "dist/server.js";

/** Each bundle's entry. The server looks for the threads' bundle beside its own. */
const bundles = { [serverBundle]: serverEntry, "dist/search-thread.js": "server/bots/search-thread.ts" };

const sharedInputs = ["package-lock.json", "tsconfig.json", "scripts/build.js"];
const siteInputs = ["app", "public", "next.config.ts", "postcss.config.mjs"];

/** @satisfies {import("esbuild").BuildOptions} */
export const bundling = { bundle: true, packages: "external", platform: "node", format: "esm", logLevel: "error" };

/**
 * next-auth names an older nodemailer as an optional peer, and `overrides` do not count in an installed package. As a
 * dependency, ours would greet a host with a page of conflicts.
 * @type {import("esbuild").Plugin}
 */
const withNodemailer = {
  name: "nodemailer",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^nodemailer(\/|$)/ }, ({ path }) => ({ path: fileURLToPath(import.meta.resolve(path)) })),
};

/** @satisfies {import("esbuild").BuildOptions} */
const shipped = { target: "node20", plugins: [withNodemailer] };

/**
 * @param {string} part
 * @returns {string}
 */
function adviceFor(part) {
  return (
    `The ${part} could not be built: the reason is above. Your games are untouched. If you changed a file, mend it ` +
    "or undo the change. Otherwise check the free disk space and that you may write to this folder, delete the " +
    "folders node_modules, .next and dist, and run the same command again."
  );
}

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string[]>} the project's files that went into the bundle
 */
async function bundle(options) {
  // Imported late: on a first start it is not installed when this file loads.
  const esbuild = await import("esbuild");
  try {
    return Object.keys((await esbuild.build({ ...bundling, ...options, metafile: true })).metafile.inputs);
  } catch {
    // esbuild has printed the reason.
    throw new Failure(adviceFor("code"));
  } finally {
    await esbuild.stop();
  }
}

/**
 * @param {string[]} entryPoints
 * @returns {Promise<string[]>} those files, and all of ours that they import at run time
 */
function withImports(entryPoints) {
  return bundle({ entryPoints, outdir: "dist", write: false });
}

/** @returns {Promise<void>} */
export async function build() {
  for (const [outfile, entry] of Object.entries(bundles)) {
    await makeIfStale(outfile, [...sharedInputs, ...(await withImports([entry]))], () =>
      withProgress(entry === serverEntry ? "Building the server" : "Building the bots", () =>
        bundle({ ...shipped, entryPoints: [entry], outfile, sourcemap: true }),
      ),
    );
  }

  // The odds are the only code that the site may take from outside app/.
  const odds = await withImports(["rules/odds.ts", "rules/odds"].flatMap(sourcesIn));
  await makeIfStale(".next/BUILD_ID", [...sharedInputs, ...siteInputs.flatMap(sourcesIn), ...odds], () =>
    withProgress("Building the site (this can take a few minutes)", () => runNext("build", adviceFor("site"))),
  );
}

/**
 * @param {"build" | "typegen"} command
 * @param {string} [advice]
 * @returns {Promise<void>}
 */
export async function runNext(command, advice) {
  try {
    await runTool("next", [command], { env: { NODE_ENV: "production" }, quiet: true, advice });
  } finally {
    // In a container or in CI, Next makes this for its telemetry's settings, even with that turned off.
    await rmdir("cache").catch(() => {});
  }
}

/** @returns {Promise<void>} */
export async function buildCommandLine() {
  await bundle({ ...shipped, entryPoints: ["server/cli/main.ts"], outfile: "dist/cli.js" });
}
