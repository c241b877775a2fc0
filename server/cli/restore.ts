import { resolve } from "node:path";
import { Command } from "commander";
import { inUtc } from "../backups/advice";
import { restoreBackup } from "../backups/restore";
import { readConfig } from "../config";
import { summaryOf } from "./backup";

export function restoreCommand(): Command {
  return new Command("restore")
    .description("Puts a backup into an empty site, which must not be running.")
    .argument("<file>", "a backup, from either kind of database")
    .action(async (file: string) => {
      const config = readConfig(process.env);
      const { renamedSets, ...contents } = await restoreBackup(config, resolve(file));
      const place = config.databaseUrl ? "the database in DATABASE_URL" : config.dataDir;
      const lines = [
        `Restored ${summaryOf(contents)} to ${place}, as they were at ${inUtc(new Date(contents.createdAt))}.`,
        ...renamedSets.map((set) => `A different card set had the same name, so the backup's is ${set}.`),
        "You can start the site.",
      ];
      process.stdout.write(`${lines.join("\n")}\n`);
    });
}
