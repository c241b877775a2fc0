import { existsSync } from "node:fs";
import { newestBackup } from "../../db/backup/folder";
import { DatabaseUnavailable } from "../../db/connection";
import { DatabaseDamaged, databaseFolder } from "../../db/embedded-folder";
import { COMMAND } from "../installation";

/** As a shell needs it. */
function quoted(path: string): string {
  if (process.platform === "win32") return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export function restoreCommand(file: string): string {
  return `${COMMAND} restore ${quoted(file)}`;
}

/** The command that moves the embedded database out of the way, and loses nothing. */
export function setAsideCommand(dataDir: string): string {
  const folder = databaseFolder(dataDir);
  let aside = `${folder}-old`;
  for (let count = 2; existsSync(aside); count++) aside = `${folder}-old-${count}`;
  return `${process.platform === "win32" ? "move" : "mv"} ${quoted(folder)} ${quoted(aside)}`;
}

export function commandLines(...commands: string[]): string {
  return `\n\n${commands.map((command) => `  ${command}\n`).join("")}`;
}

export function inUtc(time: Date): string {
  return `${time.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** For `catch` on opening a database: adds the way back to the news that it is damaged. */
export function withWayBack(dataDir: string): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof DatabaseDamaged)) throw error;
    const newest = await newestBackup(dataDir);
    const advice = newest
      ? `The newest backup is from ${inUtc(newest.madeAt)}. To go back to it, run these two commands, then start ` +
        "the site. The first keeps the damaged folder under another name."
      : "There is no backup in the data folder. If you keep one elsewhere, run these two commands with its name " +
        "for FILE, then start the site. To begin again with an empty site, run only the first.";
    const commands = commandLines(setAsideCommand(dataDir), restoreCommand(newest?.file ?? "FILE"));
    throw new DatabaseUnavailable(`${error.message}\n${advice}${commands}`);
  };
}
