import { readFile, stat } from "node:fs/promises";

const MOST_MEGABYTES = 2;

/** A fault that stops a file from being read any further. */
export class FileFault extends Error {
  readonly line: number | null;

  constructor(message: string, line: number | null = null) {
    super(message);
    this.line = line;
  }
}

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "the file may not be read: check its permissions",
  EPERM: "the file may not be read: check its permissions",
};

async function readBytes(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (file.isDirectory()) throw new FileFault("this is a folder, and a set is one JSON file");
    // Reading a pipe or a device might never end.
    if (!file.isFile()) throw new FileFault("this is not an ordinary file");
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      throw new FileFault(`the file is too big: the limit is ${MOST_MEGABYTES} MB`);
    return await readFile(path);
  } catch (error) {
    if (error instanceof FileFault) throw error;
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown fault";
    throw new FileFault(SYSTEM_FAULTS[code] ?? `the file could not be read (${code})`);
  }
}

/** JSON begins with an ASCII character, so even with no byte order mark UTF-16 shows by its zero byte. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  return second === 0 || (first === 0xff && second === 0xfe) ? "utf-16le" : "utf-8";
}

/** The text of a file in UTF-8 or UTF-16, with each line ending in "\n". Other encodings cannot be told apart. */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n|\r/g, "\n");
  const damaged = text.search(/[\0\uFFFD]/);
  if (damaged >= 0) {
    const advice = "this is not UTF-8 text. In a plain text editor, use Save As and choose the encoding UTF-8";
    throw new FileFault(advice, lineAt(text, damaged));
  }
  if (text.trim() === "") throw new FileFault("the file is empty");
  return text;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
