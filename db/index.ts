import { sql } from "drizzle-orm";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import pg from "pg";
import { CHANNEL, type Connection, type ConnectionEvents } from "./connection";
import { connectToEmbedded } from "./embedded";
import { migrateAlone } from "./migrate";
import { connectToPostgres } from "./postgres";
import * as schema from "./schema";

export { DatabaseUnavailable } from "./connection";

/** Runs queries, inside a transaction or outside one. */
export type Db = NodePgDatabase<typeof schema>;

export interface Database {
  /** Never use this inside `transaction`: the embedded database has one connection, and would wait for itself. */
  db: Db;
  /** For what Drizzle cannot do. */
  pool: pg.Pool;
  /** `work` may be run again after a deadlock, so it must change nothing outside the database. */
  transaction<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface DatabaseLocation {
  databaseUrl?: string | undefined;
  dataDir: string;
}

const DEADLOCK = "40P01";
const MOST_TRIES = 3;

/** Connects, and leaves the tables as they are. */
export async function connect(location: DatabaseLocation, events: ConnectionEvents): Promise<Connection> {
  const connection = location.databaseUrl
    ? await connectToPostgres(location.databaseUrl, events)
    : await connectToEmbedded(location.dataDir, events);
  // An error event with no listener would end the process. A client in use reports through its query as well.
  connection.pool.on("error", events.onError);
  connection.pool.on("connect", (client) => client.on("error", () => {}));
  return connection;
}

/** Connects, and brings the tables up to date. */
export async function openDatabase(location: DatabaseLocation, events: ConnectionEvents): Promise<Database> {
  const { pool, close } = await connect(location, events);
  const wrapped = new WeakMap<pg.PoolClient, Db>();
  async function withClient<T>(work: (db: Db) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    try {
      const db = wrapped.get(client) ?? wrap(client);
      wrapped.set(client, db);
      return await work(db);
    } finally {
      client.release();
    }
  }

  try {
    await withClient(migrateAlone);
  } catch (error) {
    await close();
    throw error;
  }
  // Given the pool, Drizzle would never hand back a client whose BEGIN failed.
  return { db: wrap(pool), pool, transaction: (work) => withClient((db) => transact(db, work)), close };
}

/** Accounts and games are locked in one order, but a statement that changes several rows takes them in any. */
async function transact<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await db.transaction(work);
    } catch (error) {
      if (tries === MOST_TRIES || !isDeadlock(error)) throw error;
    }
  }
}

export function isDeadlock(error: unknown): boolean {
  return error instanceof Error && error.cause instanceof pg.DatabaseError && error.cause.code === DEADLOCK;
}

/** Tells every node, this one too, when and if the transaction commits. */
export async function notify(tx: Db, payload: string): Promise<void> {
  await tx.execute(sql`select pg_notify(${CHANNEL}, ${payload})`);
}

function wrap(client: pg.Pool | pg.PoolClient): Db {
  return drizzle(client, { schema, casing: "snake_case" });
}
