import { statSync } from "node:fs";
import { Command } from "commander";
import type { Contents } from "../../db/backup/decode";
import { BackupFailure } from "../../db/backup/failure";
import { makeBackup } from "../backups/make";
import { readConfig } from "../config";

export function backupCommand(): Command {
  return new Command("backup")
    .description("Saves the whole site to one file, whether or not it is running.")
    .argument("[file]", "a new file, or a folder to put it in (default: the folder backups in DATA_DIR)")
    .action(async (place: string | undefined) => {
      const logger = { warn: ({ file }: { file: string }, text: string) => console.error(`${text}: ${file}`) };
      const stopping = new AbortController();
      // So that no half-written file stays behind.
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());
      const { file, ...contents } = await makeBackup(readConfig(process.env), {
        place,
        logger,
        signal: stopping.signal,
      }).catch((error: unknown) => {
        throw stopping.signal.aborted ? new BackupFailure("Stopped. No backup was made.") : error;
      });
      const size = `${Math.ceil(statSync(file).size / 1000).toLocaleString("en")} kB`;
      process.stderr.write(
        `Saved ${summaryOf(contents)} (${size}). Keep the file private: it holds the site's keys.\n`,
      );
      process.stdout.write(`${file}\n`);
    });
}

export function summaryOf({ rows, sets }: Contents): string {
  const count = (number = 0, noun = ""): string => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  const parts = [count(rows.get("users"), "account"), count(rows.get("games"), "game")];
  return new Intl.ListFormat("en-GB").format(sets > 0 ? [...parts, count(sets, "card set")] : parts);
}
