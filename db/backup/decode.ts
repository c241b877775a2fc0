import { createHash } from "node:crypto";
import { BadBackup } from "./failure";
import { type Entry, ending, FORMAT_VERSION, type Header, header, row, section, stamp } from "./format";
import { ALTERED, CUT_SHORT, readLines } from "./lines";

const NOT_A_BACKUP = "is not an Anima Table backup. Those have names that end in .jsonl.gz";
export const TOO_NEW = "was made by a later release of Anima Table. Upgrade this one first";

/** The header, then the rest. The checksum comes last, so nothing may be kept until the entries end with no error. */
export async function* decode(file: string): AsyncGenerator<Entry> {
  const hash = createHash("sha256");
  let isFirst = true;
  let isSealed = false;
  let width = 0;
  /** Known only at the end: a line that is not JSON is either the last of a file cut short, or altered. */
  let isBroken = false;
  for await (const line of readLines(file)) {
    if (isSealed || isBroken) throw new BadBackup(ALTERED);
    const value = parse(line);
    if (isFirst) yield readHeader(value);
    else if (value === undefined) isBroken = true;
    else if (Array.isArray(value)) {
      const { data } = row.safeParse(value);
      if (!data || width === 0 || data.length !== width) throw new BadBackup(ALTERED);
      yield data;
    } else {
      const { data } = section.safeParse(value);
      if (data) {
        width = "table" in data ? data.columns.length : 0;
        yield data;
      } else if (ending.safeParse(value).data?.sha256 === hash.copy().digest("hex")) isSealed = true;
      else throw new BadBackup(ALTERED);
    }
    hash.update(`${line}\n`);
    isFirst = false;
  }
  if (!isSealed) throw new BadBackup(isFirst ? "is empty" : CUT_SHORT);
}

export interface Contents extends Header {
  /** How many each table has. */
  rows: Map<string, number>;
  sets: number;
}

/** Reads a whole backup, and throws BadBackup unless it is sound. */
export async function inspect(file: string, signal?: AbortSignal): Promise<Contents> {
  const rows = new Map<string, number>();
  let first: Header | undefined;
  let table = "";
  let sets = 0;
  for await (const entry of decode(file)) {
    signal?.throwIfAborted();
    if (Array.isArray(entry)) rows.set(table, (rows.get(table) ?? 0) + 1);
    else if ("format" in entry) first = entry;
    else if ("set" in entry) sets++;
    else {
      table = entry.table;
      rows.set(table, 0);
    }
  }
  if (!first) throw new BadBackup(NOT_A_BACKUP);
  return { ...first, rows, sets };
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function readHeader(value: unknown): Header {
  const version = stamp.safeParse(value).data?.version;
  if (!version) throw new BadBackup(NOT_A_BACKUP);
  if (version > FORMAT_VERSION) throw new BadBackup(TOO_NEW);
  const { data } = header.safeParse(value);
  if (!data) throw new BadBackup(ALTERED);
  return data;
}
