import type { FileHandle } from "node:fs/promises";
import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { BadBackup, codeOf } from "./failure";
import { LINE_BYTES } from "./format";

export const CUT_SHORT = "is damaged: it is cut short, as if a copy or download did not finish";
export const ALTERED = "is damaged: it has changed since it was made";

const FAULTS: Record<string, string> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EACCES: "may not be read by this user",
  EPERM: "may not be read by this user",
  Z_BUF_ERROR: CUT_SHORT,
  Z_DATA_ERROR: ALTERED,
};

/** The lines that are not blank. Some browsers and Macs unpack a download, so the file need not be compressed. */
export async function* readLines(file: string): AsyncGenerator<string> {
  let handle: FileHandle | undefined;
  try {
    const found = await stat(file);
    if (found.isDirectory()) throw new BadBackup("is a folder. Name the backup file itself, which ends in .jsonl.gz");
    // It is read twice, which a pipe cannot be.
    if (!found.isFile()) throw new BadBackup("is not an ordinary file");
    if (found.size === 0) throw new BadBackup("is empty");
    handle = await open(file);
    yield* split(await unpacked(handle));
  } catch (error) {
    const code = codeOf(error);
    throw code ? new BadBackup(FAULTS[code] ?? `could not be read (${code})`) : error;
  } finally {
    await handle?.close();
  }
}

async function unpacked(handle: FileHandle): Promise<Readable> {
  const magic = (await handle.read(Buffer.alloc(2), 0, 2, 0)).buffer.toString("latin1");
  if (magic === "PK") throw new BadBackup("is a zip archive. Unpack it, and name the backup that is inside");
  const bytes = handle.createReadStream({ start: 0, autoClose: false });
  return magic === "\x1f\x8b" ? pipeline(bytes, createGunzip({ chunkSize: 2 ** 16 }), () => {}) : bytes;
}

/** Not readline, which has no limit, and in later Nodes also breaks at a U+2028 in somebody's chat message. */
async function* split(bytes: Readable): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of bytes.setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > LINE_BYTES) throw new BadBackup("is damaged, or is not a backup: a line of it never ends");
    // Trimming drops what an editor may add: carriage returns and a byte order mark.
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
  if (rest.trim()) yield rest.trim();
}
