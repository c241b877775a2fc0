import { readFileSync } from "node:fs";

export interface SettingsFile {
  values: Record<string, string>;
  /** They never quote a value, which may be a password. */
  problems: string[];
}

/** Docker Compose reads the same file. */
const COMPOSE_NAME = /^(COMPOSE|POSTGRES)_/;

/** A `.env` file, which need not exist. Node's own parser would skip a faulty line, and cut a password at its "#". */
export function readSettingsFile(path: string, names: string[]): SettingsFile {
  const file: SettingsFile = { values: {}, problems: [] };
  let text = "";
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell writes UTF-16.
    text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") file.problems.push(`${path} cannot be read (${code}). Make it a file that you may read.`);
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const place = `Line ${index + 1} of ${path}`;
    const [, name, rest = ""] = /^\s*(?:export\s+)?(\w+)\s*=(.*)$/.exec(line) ?? [];
    if (!name) file.problems.push(`${place} must be a name, "=" and a value, such as PORT=3000.`);
    else if (names.includes(name)) file.values[name] = unquote(rest);
    else if (!COMPOSE_NAME.test(name)) {
      file.problems.push(`${place} sets ${name}, which is not a setting. They are ${names.join(", ")}.`);
    }
  }
  return file;
}

function unquote(text: string): string {
  return /^\s*(["'])(.*?)\1\s*(#.*)?$/.exec(text)?.[2] ?? text.replace(/\s#.*/, "").trim();
}
