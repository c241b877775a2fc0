import { resolve } from "node:path";
import { Command } from "commander";
import type { CardSet } from "../rules";
import { defaultSet } from "../rules/cards/sets";
import { readSetFile } from "../server/sets/read";

export function toolCommand(name: string, description: string): Command {
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  return new Command(`npm run ${name} --`)
    .description(description)
    .showHelpAfterError(`To see the options: npm run ${name} -- --help`);
}

/** The set in a file, or with none the shipped set. For a bad set it prints the problems, fails, and gives null. */
export async function chosenSet(file: string | undefined): Promise<CardSet | null> {
  if (file === undefined) return defaultSet;
  // npm runs scripts in the project's folder, and keeps the user's own in INIT_CWD.
  const reading = await readSetFile(resolve(process.env.INIT_CWD ?? ".", file));
  if (reading.ok) return reading.set;
  console.error(reading.problems.join("\n"));
  process.exitCode = 1;
  return null;
}
