import { createRequire } from "node:module";
import { Command } from "commander";
import { DatabaseUnavailable } from "../../db";
import { BackupFailure } from "../../db/backup/failure";
import { SettingError } from "../config";
import { HostFailure } from "../host/failure";
import { accountsCommand } from "./accounts";
import { backupCommand } from "./backup";
import { doctorCommand } from "./doctor";
import { restoreCommand } from "./restore";
import { verifyCommand } from "./verify";

const { version, description } = createRequire(import.meta.url)("#package");

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await new Command("anima-table")
    .description(description)
    .version(version)
    .addCommand(accountsCommand())
    .addCommand(backupCommand())
    .addCommand(doctorCommand())
    .addCommand(restoreCommand())
    .addCommand(verifyCommand())
    .showHelpAfterError("To see the commands: anima-table --help")
    .parseAsync(process.argv.slice(2), { from: "user" });
} catch (error) {
  const isExplained =
    error instanceof HostFailure ||
    error instanceof BackupFailure ||
    error instanceof SettingError ||
    error instanceof DatabaseUnavailable;
  if (!isExplained) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
