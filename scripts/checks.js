import { existsSync } from "node:fs";
import { build, runNext } from "./build.js";
import { elapsed, Failure, runTool } from "./tools.js";

const sourceFolders = ["app", "bench", "db", "e2e", "rules", "scripts", "server", "tools"];

// A host may run the tests in the shell that runs the real site, and no test may reach its data or its players.
const hostSettings = ["DATABASE_URL", "DATA_DIR", "HOST", "PORT", "PUBLIC_URL", "SMTP_URL"];

/** @type {Record<string, () => Promise<void>>} */
const checks = {
  lint: () => runTool("@biomejs/biome", ["check", "--error-on-warnings"]),
  imports: () => runTool("dependency-cruiser", sourceFolders.filter(existsSync)),
  async types() {
    // Route types are generated, and a fresh clone has none.
    await runNext("typegen");
    for (const project of [".", "scripts"]) await runTool("typescript", ["--project", project], { bin: "tsc" });
  },
  unit: () => runTool("vitest", ["run"], { env: { NODE_ENV: "test" } }),
  async browser() {
    await build();
    await runTool("playwright", ["test"]);
  },
};

/** @returns {void} */
export function forgetHostSettings() {
  for (const setting of hostSettings) delete process.env[setting];
}

/**
 * Goes on after a failed check, so that one run shows everything that is wrong.
 * @param {string[]} names the checks to run, or none for all of them
 * @returns {Promise<void>}
 */
export async function runChecks(names) {
  const unknown = names.find((name) => !Object.hasOwn(checks, name));
  if (unknown) throw new Failure(`There is no check "${unknown}". Choose from: ${Object.keys(checks).join(", ")}.`);
  forgetHostSettings();

  const summary = [];
  const failed = [];
  for (const [name, check] of Object.entries(checks)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n== ${name}`);
    const start = performance.now();
    try {
      await check();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      failed.push(name);
    }
    summary.push(`${name.padEnd(8)} ${failed.includes(name) ? "FAILED" : "passed"} ${elapsed(start).padStart(8)}`);
  }
  console.log(`\n${summary.join("\n")}\nTotal, with set-up: ${elapsed(0)}`);
  if ((names.length === 0 || names.includes("unit")) && !process.env.TEST_DATABASE_URL) {
    console.log(
      "Left out: the server's tests that need Postgres, such as two nodes. To run them: npm run test:postgres",
    );
  }
  if (failed.length > 0) throw new Failure(`To run only what failed: npm test -- ${failed.join(" ")}`);
}

/**
 * @param {string[]} args `--git` to install the last commit by its URL, in place of a tarball of this folder
 * @returns {Promise<void>}
 */
export async function checkPackage(args) {
  if (args.some((arg) => arg !== "--git")) throw new Failure("The only option is --git.");
  const env = { PACKAGE_FROM: args.length > 0 ? "git" : "tarball" };
  await runTool("playwright", ["test", "--config", "e2e/package/config.ts"], { env });
}
