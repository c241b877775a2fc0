import { createHash } from "node:crypto";
import { mkdir, readdir, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import type { CardSet, Locale } from "../../rules";
import type { Logger } from "../logger";
import { readSetFile } from "./read";

export interface OfferedSet {
  /** A hash of its content. */
  id: string;
  set: CardSet;
  /** Null for the default set. */
  file: string | null;
}

export interface RefusedSet {
  file: string;
  problems: Record<Locale, string[]>;
}

export interface SetShelf {
  offered: OfferedSet[];
  refused: RefusedSet[];
}

/** Gives what the host's folder holds now, in order of file name. */
export type SetFolder = () => Promise<SetShelf>;

type Verdict = OfferedSet | RefusedSet;

/** Hidden files are editors' and systems' own, and a JSON Schema may lie beside the sets that name it. */
const SET_FILE = /^[^.].*(?<!(^|\.)schema)\.json$/i;

export function offer(set: CardSet, file: string | null): OfferedSet {
  return { id: createHash("sha256").update(JSON.stringify(set.data)).digest("hex"), set, file };
}

/** The folder is listed at each call, and a file is read and reported again only when it has changed. */
export async function openSetFolder(folder: string, logger: Logger): Promise<SetFolder> {
  const known = new Map<string, { stamp: string; verdict: Promise<Verdict> }>();
  let wasListed = true;

  async function list(): Promise<string[]> {
    try {
      await mkdir(folder, { recursive: true });
      const names = await readdir(folder);
      wasListed = true;
      return names.filter((name) => SET_FILE.test(name)).sort();
    } catch (error) {
      if (wasListed) logger.warn({ err: error }, "The folder of card sets cannot be read");
      wasListed = false;
      return [];
    }
  }

  async function judge(file: string): Promise<Verdict> {
    const read = await readSetFile(join(folder, file));
    if (read.ok) return offer(read.set, file);
    const inChinese = await readSetFile(join(folder, file), "zh-Hant");
    if (inChinese.ok) return offer(inChinese.set, file);
    // Players see these, and where the server keeps its files is not their business.
    const hidePath = (problem: string): string => problem.replaceAll(folder + sep, "");
    const problems = { en: read.problems.map(hidePath), "zh-Hant": inChinese.problems.map(hidePath) };
    logger.warn({ file, problems: problems.en }, "A card set was refused");
    return { file, problems };
  }

  async function verdictOn(file: string): Promise<Verdict> {
    const stats = await stat(join(folder, file)).catch(() => null);
    const stamp = [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join();
    const last = known.get(file);
    const current = last?.stamp === stamp ? last : { stamp, verdict: judge(file) };
    known.set(file, current);
    return current.verdict;
  }

  async function read(): Promise<SetShelf> {
    const files = await list();
    for (const file of known.keys()) if (!files.includes(file)) known.delete(file);
    const verdicts = await Promise.all(files.map(verdictOn));
    return {
      offered: verdicts.filter((verdict) => "set" in verdict),
      refused: verdicts.filter((verdict) => "problems" in verdict),
    };
  }

  await read();
  return read;
}
