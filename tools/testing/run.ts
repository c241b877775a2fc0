import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** Runs a command as npm would for a user who typed it in `folder`. */
export function npmRun(args, folder = ".") {
  const env = { ...process.env, INIT_CWD: resolve(folder) };
  return spawnSync(process.execPath, ["scripts/main.cjs", ...args], { env, encoding: "utf8" });
}
