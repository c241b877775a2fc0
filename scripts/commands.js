import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, serverBundle, serverEntry } from "./build.js";
import { runChecks } from "./checks.js";
import { install } from "./install.js";
import { stopWithNpm } from "./signals.js";
import { Failure, runTool } from "./tools.js";

/**
 * Runs the server in this process, so that signals, the exit code and even `kill -9` need no forwarding.
 * @param {string} entry
 * @param {"production" | "development"} mode
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function serve(entry, mode, args) {
  const file = join(process.cwd(), entry);
  Object.assign(process.env, { NODE_ENV: mode });
  process.argv = [process.execPath, file, ...args];
  console.log("Starting the server...");
  await import(pathToFileURL(file).href);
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
  test: runChecks,
  format: (args) => runTool("@biomejs/biome", ["check", "--write", ...args]),
  async schema() {
    await runTool("tsx", ["server/print-schema.ts"]);
    await runTool("gql.tada", ["generate-output"]);
  },
  "db:generate": (args) => runTool("drizzle-kit", ["generate", ...args]),
};

/**
 * @param {string[]} argv a command's name, then its arguments
 * @returns {Promise<void>}
 */
export async function main([name = "", ...args]) {
  process.chdir(join(import.meta.dirname, ".."));
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  stopWithNpm();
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
