import { createHash } from "node:crypto";
import type { RecordEntry } from "../../../rules";
import { setFile } from "../../../rules/cards/schema/set";
import type { GameFile } from "../format";
import { hashSeed } from "../seed-hash";
import type { Check } from "./check";
import { DecksCheck } from "./decks";
import { DiceCheck } from "./dice";
import { StealsCheck } from "./steals";
import { walk } from "./walk";

export interface Finding {
  about: "Seed" | "Cards" | "Ending" | "Dice" | "Decks" | "Steals";
  isOk: boolean;
  text: string;
}

/** `noted` is the hash that a player took down while the game was running. No rule of the game is run. */
export function verifyGame(file: GameFile, noted?: string): Finding[] {
  // The format checks each entry's outline, and `walk` reports whatever is amiss inside one.
  const record = file.record as unknown as RecordEntry[];
  const run = (about: Finding["about"], check: Check): Finding => {
    const problem = walk(record, check);
    return finding(about, problem, check.summary());
  };
  return [
    checkSeed(file, noted),
    checkCards(file),
    checkEnding(file),
    run("Dice", new DiceCheck(file.seed)),
    run("Decks", new DecksCheck(file.seed, file.cardSet.content)),
    run("Steals", new StealsCheck(file.seed)),
  ];
}

function finding(about: Finding["about"], problem: string | null, otherwise: string): Finding {
  return { about, isOk: problem === null, text: problem ?? otherwise };
}

function checkSeed({ seed, seedHash }: GameFile, noted: string | undefined): Finding {
  const hash = hashSeed(seed);
  const [whose, due] = noted && hash === seedHash ? ["the one that you gave", noted] : ["the file's", seedHash];
  const problem = hash === due ? null : `its hash is ${hash}, but ${whose} is ${due}`;
  return finding("Seed", problem, `its hash is ${whose}, ${hash}`);
}

/** The order of a set's cards decides the deal as much as the seed does. */
function checkCards({ cardSet: { id, content } }: GameFile): Finding {
  const isIt = (json = ""): boolean => createHash("sha256").update(json).digest("hex") === id;
  // A JSON tool may have reordered the fields. Parsing puts them back, but for each text's languages.
  const isWhole = isIt(JSON.stringify(content)) || isIt(JSON.stringify(setFile.safeParse(content).data, englishFirst));
  return finding("Cards", isWhole ? null : `they are not the set ${id}`, `they are the set ${id}`);
}

function englishFirst(_key: string, value: unknown): unknown {
  return typeof value === "object" && value !== null && "en" in value ? { en: value.en, ...(value as object) } : value;
}

function checkEnding({ record, winner }: GameFile): Finding {
  const last = record.findLast(({ kind }) => kind === "event");
  const end = last?.kind === "event" && last.event.type === "gameEnded" ? last.event : null;
  const isWhole = end && record[0]?.kind === "table" && record[0].table.open.round === 0;
  if (!isWhole) return finding("Ending", "the record does not run from the deal to the end of the game", "");
  const problem = end.winner === winner ? null : "the file and its record name different winners";
  return finding("Ending", problem, "the record runs from the deal to the end of the game");
}
