import { Command, InvalidArgumentError } from "commander";
import type { GameFile } from "../exports/format";
import { readExport, Unreadable } from "../exports/verify/read-export";
import { type Finding, verifyGame } from "../exports/verify/verify-game";

const EXIT = { passed: 0, failed: 1, notChecked: 2 };

const HELP = `
It needs no server or database. Download a finished game from its table's menu.

Exit status: ${EXIT.passed} if all is well, ${EXIT.failed} if a check fails, ${EXIT.notChecked} if the file or an argument cannot be read.`;

export function verifyCommand(): Command {
  return new Command("verify")
    .description("Checks an exported game's dice, shuffles and steals against its seed.")
    .argument("<file>", "the game's JSON file")
    .option("--hash <hash>", "the seed's hash, as you noted it while the game was running", parseHash)
    .addHelpText("after", HELP)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.notChecked))
    .action(async (path: string, { hash }: { hash?: string }) => {
      process.exitCode = await verify(path, hash);
    });
}

/** Forgives what copying does to it: capitals, spaces and line breaks. */
function parseHash(given: string): string {
  const hash = given.replace(/\s/g, "").toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hash)) throw new InvalidArgumentError("A hash is 64 characters, from 0-9 and a-f.");
  return hash;
}

async function verify(path: string, noted: string | undefined): Promise<number> {
  try {
    const file = await readExport(path);
    const findings = verifyGame(file, noted);
    const hasPassed = findings.every(({ isOk }) => isOk);
    const lines = [title(file), "", ...findings.map(line), "", ...verdict(hasPassed, noted)];
    process.stdout.write(`${lines.map(printable).join("\n")}\n`);
    return hasPassed ? EXIT.passed : EXIT.failed;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    console.error(printable(`${path}: ${error.message}.`));
    return EXIT.notChecked;
  }
}

function title({ id, seats, rounds }: GameFile): string {
  return `Game ${id}: ${seats.map(({ name }) => name).join(", ")}; ended in round ${rounds}`;
}

function line({ about, isOk, text }: Finding): string {
  return `${(isOk ? "ok" : "FAILED").padEnd(8)}${`${about}:`.padEnd(8)}${text}`;
}

function verdict(hasPassed: boolean, noted: string | undefined): string[] {
  if (!hasPassed) return ["FAILED. Either the file was changed, or the game was not played from this seed."];
  if (noted) return ["Passed. The dice and shuffles were fixed before you noted the hash."];
  return [
    "Passed, against the file's own hash.",
    "To be sure that the seed was never swapped, give the hash that you noted during the game with --hash.",
  ];
}

/** The file is somebody else's word, and a terminal would obey its control characters. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\uFFFD");
}
