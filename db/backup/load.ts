import type pg from "pg";
import { type Column, columnList, liftForeignKeys, nameOf, readTables, type Table } from "./catalog";
import { BadBackup } from "./failure";
import type { Entry, Row, SetFile, TableStart } from "./format";

const BATCH_ROWS = 1000;
const BATCH_LENGTH = 2 ** 20;

interface Loader {
  add(row: Row): Promise<void>;
  flush(): Promise<void>;
}

/** Fills the tables, which must be those of the backup's migration. Values travel only as parameters. */
export async function loadEntries(
  client: pg.ClientBase,
  entries: AsyncIterable<Entry>,
  onSet: (file: SetFile) => Promise<void>,
): Promise<void> {
  const tables = await readTables(client);
  const waiting = new Map(tables.map((table) => [table.name, table]));
  const checkForeignKeys = await liftForeignKeys(client);
  // A migration may have put rows in, and the backup has those too.
  await client.query(`truncate ${tables.map(nameOf).join(", ")} restart identity`);
  let loader: Loader | undefined;
  for await (const entry of entries) {
    if (Array.isArray(entry)) await loader?.add(entry);
    else if ("set" in entry) await onSet(entry);
    else if ("table" in entry) {
      await loader?.flush();
      const table = waiting.get(entry.table);
      if (!table) throw misfit(entry.table);
      waiting.delete(entry.table);
      loader = await openLoader(client, table, entry);
    }
  }
  await loader?.flush();
  const [missing] = waiting.keys();
  if (missing) throw misfit(missing);
  await checkForeignKeys();
}

function misfit(table: string): BadBackup {
  return new BadBackup(`does not fit the release that it names: the table ${table} differs`);
}

async function openLoader(client: pg.ClientBase, table: Table, start: TableStart): Promise<Loader> {
  const columnNamed = (name: string): Column | undefined => table.columns.find((column) => column.name === name);
  const columns = [...new Set(start.columns)].flatMap((name) => columnNamed(name) ?? []);
  if (columns.length !== table.columns.length || columns.length !== start.columns.length) throw misfit(table.name);
  for (const [name, last] of Object.entries(start.sequences)) {
    const sequence = columnNamed(name)?.sequence;
    if (!sequence) throw misfit(table.name);
    await client.query("select setval($1, $2)", [sequence, last]);
  }

  const insert = `
    insert into ${nameOf(table)} (${columnList(columns)}) overriding system value
    select ${columns.map(({ type }, at) => `c${at}::${type}`)}
    from unnest(${columns.map((_, at) => `$${at + 1}::text[]`)}) as given (${columns.map((_, at) => `c${at}`)})`;
  let rows: Row[] = [];
  let length = 0;

  async function flush(): Promise<void> {
    if (rows.length === 0) return;
    const values = columns.map((_, at) => rows.map((row) => row[at]));
    rows = [];
    length = 0;
    await client.query(insert, values);
  }

  async function add(row: Row): Promise<void> {
    rows.push(row);
    for (const value of row) length += value?.length ?? 0;
    if (rows.length >= BATCH_ROWS || length >= BATCH_LENGTH) await flush();
  }

  return { add, flush };
}
