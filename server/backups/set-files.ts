import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { codeOf } from "../../db/backup/failure";
import { type SetFile, UNSAFE_IN_NAME } from "../../db/backup/format";
import { syncFolder } from "./save";

/** Several times what the site accepts as a set. */
const FILE_BYTES = 16 * 2 ** 20;

/** The host's JSON files, byte for byte, sets that the site refuses too: they may be work in progress. */
export async function* readSetFiles(dataDir: string, onLeftOut: (file: string) => void): AsyncGenerator<SetFile[]> {
  const folder = join(dataDir, "sets");
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") onLeftOut(folder);
    return [];
  });
  for (const name of names.filter((each) => /^[^.].*\.json$/i.test(each)).sort()) {
    const bytes = await readSmall(join(folder, name));
    if (bytes) yield [{ set: name.replace(UNSAFE_IN_NAME, "_"), base64: bytes.toString("base64") }];
    else onLeftOut(join(folder, name));
  }
}

async function readSmall(file: string): Promise<Buffer | null> {
  const found = await stat(file).catch(() => null);
  return found?.isFile() && found.size <= FILE_BYTES ? readFile(file).catch(() => null) : null;
}

/** Keeps a backup's sets out of the site's sight until the rest of the restore has succeeded. */
export class StagedSets {
  readonly #folder: string;
  readonly #stage: string;
  readonly #names: string[] = [];

  constructor(dataDir: string) {
    this.#folder = join(dataDir, "sets");
    this.#stage = join(dataDir, "sets.new");
  }

  async add({ set, base64 }: SetFile): Promise<void> {
    await mkdir(this.#stage, { recursive: true, mode: 0o700 });
    await writeFile(join(this.#stage, `${this.#names.length}`), Buffer.from(base64, "base64"), { flush: true });
    this.#names.push(set);
  }

  /** A file that is already there stays. If the backup's differs, that goes beside it. Returns those new names. */
  async publish(): Promise<string[]> {
    const renamed: string[] = [];
    for (const [at, name] of this.#names.entries()) {
      const staged = join(this.#stage, `${at}`);
      const bytes = await readFile(staged);
      const isTaken = await stat(join(this.#folder, name)).catch(() => null);
      if (isTaken && (await readSmall(join(this.#folder, name)))?.equals(bytes)) continue;
      const file = join(this.#folder, isTaken ? otherName(name, bytes) : name);
      await mkdir(this.#folder, { recursive: true });
      await rename(staged, file);
      if (isTaken) renamed.push(file);
    }
    await syncFolder(this.#folder);
    return renamed;
  }

  async clear(): Promise<void> {
    await rm(this.#stage, { recursive: true, force: true });
  }
}

/** By content, so that restoring twice makes no second copy. */
function otherName(name: string, bytes: Buffer): string {
  const stem = [...name.slice(0, -".json".length)].slice(0, 50).join("");
  return `${stem}-restored-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.json`;
}
