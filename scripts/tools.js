import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { stopSignals } from "./signals.js";

/** An error whose message is all that the reader needs, so it is printed with no stack. */
export class Failure extends Error {}

/**
 * @typedef {object} RunOptions
 * @property {Record<string, string>} [env] settings on top of this process's own
 * @property {boolean} [quiet] show the output only after a failure
 * @property {string} [advice] what to tell the reader after a failure
 */

/**
 * Runs a program to its end, and throws a Failure unless it succeeds. A stop signal ends it, then this process.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} options
 * @returns {Promise<void>}
 */
export async function run(program, args, { env, quiet, advice = "The command failed: see its output above." }) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));

  /** @type {NodeJS.Signals | undefined} */
  let stoppedBy;
  /** @type {(signal: NodeJS.Signals) => void} */
  const stop = (signal) => {
    stoppedBy = signal;
    child.kill(signal);
    // npm first finishes its downloads, and would still be writing when the next start began.
    setTimeout(() => child.kill("SIGKILL"), 2000);
  };
  for (const signal of stopSignals) process.on(signal, stop);
  const [code, killedBy] = await once(child, "close")
    .catch((error) => {
      throw new Failure(`Could not run ${program}: ${error.message}`);
    })
    .finally(() => {
      for (const signal of stopSignals) process.off(signal, stop);
    });

  // Some tools exit with 0 when interrupted, which must not count as finished work.
  if (stoppedBy) process.exit(128 + constants.signals[stoppedBy]);
  if (code === 0) return;
  process.stderr.write(Buffer.concat(output));
  if (killedBy === "SIGKILL") console.error("It was killed, which usually means that the computer ran out of memory.");
  throw new Failure(advice);
}

/**
 * Runs an installed package's command with this Node, which needs no shell on any platform.
 * @param {string} packageName
 * @param {string[]} args
 * @param {RunOptions & { bin?: string }} [options] `bin` picks one of several commands; the default is the first
 * @returns {Promise<void>}
 */
export function runTool(packageName, args, options = {}) {
  const folder = join("node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const script = typeof bin === "string" ? bin : options.bin ? bin[options.bin] : Object.values(bin)[0];
  return run(process.execPath, [join(folder, script), ...args], options);
}

/**
 * @param {number} start a reading of `performance.now()`
 * @returns {string}
 */
export function elapsed(start) {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

/**
 * @param {string} title
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function withProgress(title, work) {
  const start = performance.now();
  // Unless a person is reading it, stdout is kept for the server's JSON and for reports.
  const say = process.stdout.isTTY ? console.log : console.error;
  say(`${title}...`);
  await work();
  say(`  done in ${elapsed(start)}`);
}
