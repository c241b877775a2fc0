import { Console } from "node:console";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, bundling, serverBundle, serverEntry } from "./build.js";
import { checkPackage, forgetHostSettings, runChecks } from "./checks.js";
import { install } from "./install.js";
import { prepack } from "./pack.js";
import { stopWithNpm } from "./signals.js";
import { Failure, runTool } from "./tools.js";

/** Their output may be piped to a program, so news of the set-up keeps out of it. */
const reports = [
  "prepack",
  "simulate",
  "cards",
  "anima-table",
  "bench:visits",
  "bench:history",
  "bench:replay",
  "bench:engine",
  "bench:server",
  "bench:scale",
  "bench:idle",
];

const userFolder = process.cwd();
const settingsFile = join(import.meta.dirname, "../.env");

/**
 * Runs a module in this process, so that signals, the exit code and even `kill -9` need no forwarding.
 * @param {string} entry
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function runHere(entry, args) {
  const file = join(import.meta.dirname, "..", entry);
  process.argv = [process.execPath, file, ...args];
  await import(pathToFileURL(file).href);
}

/**
 * Under tsx, which wraps every function to keep its name, games would be far slower.
 * @param {string} folder
 * @returns {Promise<string>} the bundle to run
 */
async function bundleTool(folder) {
  const esbuild = await import("esbuild");
  const entryPoints = ["main", "worker"].map((entry) => `${folder}/${entry}.ts`).filter(existsSync);
  const outdir = `dist/${folder}`;
  const { outputFiles } = await esbuild
    .build({ ...bundling, entryPoints, outdir, write: false })
    .catch(() => {
      throw new Failure("The code could not be built: the reason is above.");
    })
    .finally(esbuild.stop);
  for (const { path, contents } of outputFiles) {
    // Another run may be reading the file, so it is replaced in one step.
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
  return `${outdir}/main.js`;
}

/**
 * @param {string} folder
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function runOwnTool(folder, args) {
  await runHere(await bundleTool(folder), args);
}

/**
 * @param {string} entry
 * @param {"production" | "development"} mode
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function serve(entry, mode, args) {
  Object.assign(process.env, { NODE_ENV: mode });
  process.env.ANIMA_SETTINGS_FILE ??= settingsFile;
  if (process.stdout.isTTY) console.log("Starting the server...");
  await runHere(entry, args);
}

/**
 * @param {string[]} args for Playwright, starting with the name of a file in e2e/pictures
 * @returns {Promise<void>}
 */
async function takePictures(args) {
  await build();
  await runTool("playwright", ["test", "--config", "e2e/pictures/config.ts", ...args]);
}

/**
 * @param {string[]} args for Vitest
 * @returns {Promise<void>}
 */
function testOnPostgres(args) {
  forgetHostSettings();
  return runOwnTool("tools/postgres", args);
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  async start(args) {
    await build();
    await serve(serverBundle, "production", args);
  },
  async dev(args) {
    (await import("tsx/esm/api")).register();
    await serve(serverEntry, "development", ["--dev", ...args]);
  },
  build,
  prepack,
  test: runChecks,
  "test:postgres": (args) => testOnPostgres(args.length > 0 ? args : ["server/", "db/"]),
  async "test:soak"() {
    forgetHostSettings();
    process.env.TEST_SOAK = "on";
    const args = ["server/durability/", "--reporter=verbose"];
    await runTool("vitest", ["run", ...args], { env: { NODE_ENV: "test", TEST_DATABASE_URL: "" } });
    await testOnPostgres(args);
  },
  "test:package": checkPackage,
  format: (args) => runTool("@biomejs/biome", ["check", "--write", ...args]),
  async schema() {
    await runTool("tsx", ["server/print-schema.ts"]);
    await runTool("gql.tada", ["generate-output"]);
  },
  screenshots: (args) => takePictures(["screenshots", ...args]),
  picture: () => takePictures(["readme", "invite-card"]),
  "release:fixtures": () => runTool("vitest", ["run", "--config", "server/released/testing/config.ts"]),
  "db:generate": (args) => runTool("drizzle-kit", ["generate", ...args]),
  simulate: (args) => runOwnTool("tools/simulate", args),
  "bench:visits": (args) => runOwnTool("bench/visits", args),
  "bench:history": (args) => runOwnTool("bench/history", args),
  "bench:replay": (args) => runOwnTool("bench/replay", args),
  async "bench:server"(args) {
    await install("bench/peer");
    await build();
    await runOwnTool("bench/server", args);
  },
  async "bench:scale"(args) {
    await build();
    await runOwnTool("bench/scale", args);
  },
  async "bench:idle"(args) {
    await build();
    await runOwnTool("bench/idle", args);
  },
  async "bench:engine"(args) {
    await install("bench/peer");
    await runOwnTool("bench/engine", args);
  },
  async "anima-table"(args) {
    const bundle = await bundleTool("server/cli");
    process.env.ANIMA_SETTINGS_FILE ??= settingsFile;
    // The paths that it is given are the user's.
    process.chdir(userFolder);
    await runHere(bundle, args);
  },
  cards: (args) => runOwnTool("tools/cards", args),
  async catalogue(args) {
    await runOwnTool("tools/catalogue", args);
    await runTool("@biomejs/biome", ["format", "--write", "sets/schema.json"], { quiet: true });
  },
};

/**
 * @param {string[]} argv a command's name, then its arguments
 * @returns {Promise<void>}
 */
export async function main([name = "", ...args]) {
  process.env.INIT_CWD ??= process.cwd();
  process.chdir(join(import.meta.dirname, ".."));
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  stopWithNpm();
  if (reports.includes(name)) globalThis.console = new Console(process.stderr);
  try {
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!command) throw new Failure(`Name one of these commands: ${Object.keys(commands).join(", ")}.`);
    await install();
    await command(args);
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    // Next swallows uncaught errors, so a half-started server would hang. The wait lets piped output drain.
    process.stderr.write("", () => process.exit(1));
  }
}
