import { randomBytes } from "node:crypto";
import type pg from "pg";
import { columnList, nameOf, readTables, SETTINGS, type Table } from "./catalog";
import { BackupFailure } from "./failure";
import { type Entry, FORMAT, FORMAT_VERSION, type Header, type Row, type TableStart } from "./format";
import { lastApplied, type Migration, readMigrations } from "./migrations";

const BATCH_ROWS = 200;
const AS_PRINTED = { getTypeParser: () => String };

type Origin = Pick<Header, "release" | "createdAt">;

interface Cursor {
  name: string;
  start: TableStart;
}

/**
 * The header and every table, as they were at one instant, a batch at a time.
 *
 * The embedded database has one connection, and to keep it would stop all play. So there the cursors are held past
 * their transaction, which makes Postgres copy their rows aside, and moves take turns with the batches.
 */
export async function* readSnapshot(
  pool: pg.Pool,
  origin: Origin,
  migrations = readMigrations(),
): AsyncGenerator<Entry[]> {
  const isShared = pool.options.max === 1;
  const client = await pool.connect();
  let reader: pg.Pool | pg.PoolClient = client;
  let cursors: Cursor[] = [];
  try {
    await client.query(`begin isolation level repeatable read read only; ${SETTINGS}`);
    const migration = await migrationOf(client, migrations);
    cursors = await declareCursors(client, migration, isShared);
    if (isShared) {
      await client.query("commit");
      client.release();
      reader = pool;
    }
    yield [{ format: FORMAT, version: FORMAT_VERSION, migration: migration.tag, ...origin }];
    for (const { name, start } of cursors) {
      yield [start];
      for (let rows = await fetchRows(reader, name); rows.length > 0; rows = await fetchRows(reader, name)) yield rows;
    }
  } finally {
    const closing = reader === pool ? cursors.map(({ name }) => `close ${name};`).join("") : "rollback";
    // If this fails the connection is gone, and what it held with it.
    await reader.query(closing).catch(() => {});
    if (reader === client) client.release();
  }
}

async function migrationOf(client: pg.ClientBase, migrations: Migration[]): Promise<Migration> {
  const migration = await lastApplied(client, migrations);
  if (migration === "none") throw new BackupFailure("This database holds no site, so there is nothing to back up.");
  if (migration === "unknown") {
    throw new BackupFailure("This database belongs to a later release of Anima Table. Make the backup with that one.");
  }
  return migration;
}

async function declareCursors(client: pg.ClientBase, { tables }: Migration, isHeld: boolean): Promise<Cursor[]> {
  // Two backups may be under way on the one connection.
  const prefix = `backup_${randomBytes(8).toString("hex")}`;
  const cursors: Cursor[] = [];
  const present = await readTables(client);
  for (const wanted of tables) {
    const table = present.find(({ name }) => name === wanted);
    if (!table) throw new BackupFailure(`The database is damaged: its table ${wanted} is missing.`);
    const name = `${prefix}_${cursors.length}`;
    const rows = `select ${columnList(table.columns)} from ${nameOf(table)}`;
    await client.query(`declare ${name} no scroll cursor ${isHeld ? "with hold" : ""} for ${rows}`);
    cursors.push({ name, start: await startOf(client, table) });
  }
  return cursors;
}

/** Sequences ignore snapshots, so they may be ahead of the rows, which is harmless. They are never behind. */
async function startOf(client: pg.ClientBase, { name, columns }: Table): Promise<TableStart> {
  const sequences: Record<string, string> = {};
  for (const column of columns.filter(({ sequence }) => sequence)) {
    const [used] = (await client.query(`select last_value::text from ${column.sequence} where is_called`)).rows;
    if (used) sequences[column.name] = used.last_value;
  }
  return { table: name, columns: columns.map((column) => column.name), sequences };
}

async function fetchRows(reader: pg.Pool | pg.PoolClient, cursor: string): Promise<Row[]> {
  const text = `${SETTINGS}; fetch ${BATCH_ROWS} from ${cursor}`;
  // Several statements give a list of results, which pg's types leave out.
  const results = [await reader.query<Row>({ text, rowMode: "array", types: AS_PRINTED })].flat();
  return results.at(-1)?.rows ?? [];
}
