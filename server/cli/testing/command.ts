import { execFile } from "node:child_process";
import { resolve } from "node:path";

/** Runs `anima-table` as a host would, with only the given settings. It does not block, as the server may be here. */
export function animaTable(args: string[], env: Record<string, string | undefined> = {}, cwd = ".") {
  const options = { env: { ANIMA_SETTINGS_FILE: "", ...env }, cwd };
  return new Promise<{ status: number; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, [resolve("scripts/anima-table.cjs"), ...args], options, (error, stdout, stderr) =>
      done({ status: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}
