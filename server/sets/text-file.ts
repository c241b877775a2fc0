import { readFile, stat } from "node:fs/promises";
import type { Say } from "../../rules/cards/messages";

export const MOST_MEGABYTES = 2;

/** In English, then in Chinese. */
export type Advice = Parameters<Say>;

/** A fault that stops a file from being read any further. */
export class FileFault extends Error {
  readonly advice: Advice;
  readonly line: number | null;

  constructor(advice: Advice, line: number | null = null) {
    super(advice[0]);
    this.advice = advice;
    this.line = line;
  }
}

const MISSING: Advice = ["there is no such file", "找不到這個檔案"];
const FORBIDDEN: Advice = ["the file may not be read: check its permissions", "沒有讀取這個檔案的權限，請檢查權限設定"];
const SYSTEM_FAULTS: Record<string, Advice> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
};

async function readBytes(path: string, mostMegabytes: number): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (file.isDirectory())
      throw new FileFault(["this is a folder, where one JSON file is needed", "這是資料夾，這裡需要的是一個 JSON 檔"]);
    // Reading a pipe or a device might never end.
    if (!file.isFile()) throw new FileFault(["this is not an ordinary file", "這不是一般的檔案"]);
    if (file.size > mostMegabytes * 2 ** 20)
      throw new FileFault([
        `the file is too big: the limit is ${mostMegabytes} MB`,
        `檔案太大，上限是 ${mostMegabytes} MB`,
      ]);
    return await readFile(path);
  } catch (error) {
    if (error instanceof FileFault) throw error;
    const code = error instanceof Error && "code" in error ? String(error.code) : "unknown fault";
    throw new FileFault(SYSTEM_FAULTS[code] ?? [`the file could not be read (${code})`, `無法讀取檔案（${code}）`]);
  }
}

/** JSON begins with an ASCII character, so even with no byte order mark UTF-16 shows by its zero byte. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  return second === 0 || (first === 0xff && second === 0xfe) ? "utf-16le" : "utf-8";
}

/** The text of a file in UTF-8 or UTF-16, with each line ending in "\n". Other encodings cannot be told apart. */
export async function readText(path: string, mostMegabytes = MOST_MEGABYTES): Promise<string> {
  const bytes = await readBytes(path, mostMegabytes);
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n|\r/g, "\n");
  const damaged = text.search(/[\0\uFFFD]/);
  if (damaged >= 0) {
    const advice: Advice = [
      "this is not UTF-8 text. In a plain text editor, use Save As and choose the encoding UTF-8",
      "這不是 UTF-8 文字。請用純文字編輯器「另存新檔」，編碼選擇 UTF-8",
    ];
    throw new FileFault(advice, lineAt(text, damaged));
  }
  if (text.trim() === "") throw new FileFault(["the file is empty", "檔案是空的"]);
  return text;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
