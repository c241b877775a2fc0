// Runs Vitest, with this command's arguments, on a throwaway Postgres.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { NoPostgres, startCluster } from "./cluster";

async function runTests(args: string[]): Promise<number> {
  // Syncing matters only when the machine goes down.
  const cluster = await startCluster({ fsync: "off" });
  try {
    const env = { ...process.env, NODE_ENV: "test" as const, TEST_DATABASE_URL: cluster.url };
    const tests = spawn(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...args], {
      env,
      stdio: "inherit",
    });
    // Postgres is in a session of its own, and would outlive this process.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => tests.kill(signal));
    const [code] = await once(tests, "close");
    return code ?? 1;
  } finally {
    await cluster.remove();
  }
}

process.exitCode = await runTests(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof NoPostgres)) throw error;
  console.error(error.message);
  return 1;
});
