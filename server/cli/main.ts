import { createRequire } from "node:module";
import { join } from "node:path";
import { Command } from "commander";
import { DatabaseUnavailable } from "../../db";
import { BackupFailure } from "../../db/backup/failure";
import { SettingError } from "../config";
import { HostFailure } from "../host/failure";
import { COMMAND, SITE_FOLDER } from "../installation";
import { accountsCommand } from "./accounts";
import { backupCommand } from "./backup";
import { doctorCommand } from "./doctor";
import { restoreCommand } from "./restore";
import { verifyCommand } from "./verify";

const { version, description } = createRequire(import.meta.url)("#package");

const WHERE = `
Settings come from the environment, and then from ${join(SITE_FOLDER, ".env")}
Unless DATA_DIR is set, the data is in ${join(SITE_FOLDER, "data")}`;

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await new Command("anima-table")
    .description(description)
    .version(version)
    // Listed for the help alone: scripts/anima-table.cjs starts the server without loading this file.
    .addCommand(
      new Command("serve").description("Runs the site. So does no command at all.").addHelpText("after", WHERE),
    )
    .addCommand(accountsCommand())
    .addCommand(backupCommand())
    .addCommand(doctorCommand())
    .addCommand(restoreCommand())
    .addCommand(verifyCommand())
    .addHelpText("after", WHERE)
    .showHelpAfterError(`To see the commands: ${COMMAND} --help`)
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
