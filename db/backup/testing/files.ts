import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { decode } from "../decode";
import { encode } from "../encode";

/** A folder for one test file, and the means to put files in it. */
export function scratchForFile() {
  const folder = mkdtempSync(join(tmpdir(), "anima-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  async function write(bytes) {
    const file = join(folder, randomUUID());
    await writeFile(file, bytes);
    return file;
  }
  /** A file with a true checksum, whatever its entries are. */
  const seal = (entries) => write(encode([entries]));
  return { folder, write, seal };
}

export async function entriesOf(file: string) {
  const entries = [];
  for await (const entry of decode(file)) entries.push(entry);
  return entries;
}

/** Every row and sequence in a database, found with none of the backup's own code. */
export async function everythingIn(pool) {
  const { rows: relations } = await pool.query(`
    select pg_class.oid::regclass::text as name, relkind from pg_class join pg_namespace on relnamespace = pg_namespace.oid
    where relkind in ('r', 'p', 'S', 'm') and nspname !~ '^(pg_|information_schema$)' order by 1`);
  const contents = {};
  for (const { name, relkind } of relations) {
    const row = relkind === "S" ? "(last_value, is_called)" : "each_row";
    const results = await pool.query(`set local timezone = 'UTC'; set local datestyle = 'ISO';
      set local extra_float_digits = 3; select ${row}::text as row from ${name} as each_row`);
    contents[name] = results
      .at(-1)
      .rows.map(({ row }) => row)
      .sort();
  }
  return contents;
}
