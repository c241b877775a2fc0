import { z } from "zod";
import { ACCOUNT_FORMAT } from "../../own-data/format";
import { FileFault, readText } from "../../sets/text-file";
import { EXPORT_FORMAT, EXPORT_VERSION, type GameFile, gameFile } from "../format";

/** Many times the longest game, however it is indented. */
const MOST_MEGABYTES = 100;

/** A file that could not be checked at all, which says nothing about the game. */
export class Unreadable extends Error {}

export async function readExport(path: string): Promise<GameFile> {
  try {
    return parseExport(JSON.parse(await readText(path, MOST_MEGABYTES)));
  } catch (error) {
    if (error instanceof FileFault) throw new Unreadable(error.message);
    if (!(error instanceof SyntaxError)) throw error;
    throw new Unreadable(`this is not JSON, or its download was cut short (${error.message})`);
  }
}

const heading = z.looseObject({ format: z.unknown().optional(), version: z.unknown().optional() }).catch({});

export function parseExport(value: unknown): GameFile {
  const { format, version } = heading.parse(value);
  if (format === ACCOUNT_FORMAT) {
    throw new Unreadable("this is a whole account's data. Download one game from its table's menu, and check that");
  }
  if (format !== EXPORT_FORMAT) throw new Unreadable("this is not a game exported from Anima Table");
  if (typeof version === "number" && version > EXPORT_VERSION) {
    throw new Unreadable(`this is version ${version} of the format. Update Anima Table to check it`);
  }
  const parsed = gameFile.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message } = { path: [], message: "" }] = parsed.error.issues;
  throw new Unreadable(`${z.core.toDotPath(path)}: ${message}`);
}
