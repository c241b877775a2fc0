import { randomUUID } from "node:crypto";
import pg from "pg";
import { type Connection, type ConnectionEvents, listen } from "./connection";
import { checkPostgres } from "./diagnose";
import { endsWithin } from "./within";

const RECONNECT_MS = 500;
const CLOSE_MS = 1000;
/** A node that freezes or loses its power in mid-transaction would keep its locks from the others for hours. */
const LONGEST_SILENCE = "30s";

/** Our queries are small, so starting workers or a compiler for one only ever adds to its time. */
const SESSION = `set idle_in_transaction_session_timeout = '${LONGEST_SILENCE}';
  set max_parallel_workers_per_gather = 0; set jit = off`;

export async function connectToPostgres(url: string, events: ConnectionEvents): Promise<Connection> {
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  await checkPostgres(url);
  const stopListening = await keepListening(settings, events);
  const name = `anima-table ${randomUUID()}`;
  const pool = new pg.Pool({
    ...settings,
    application_name: name,
    onConnect: (client) => client.query(SESSION),
  });
  return {
    pool,
    async close(): Promise<void> {
      const ended = Promise.all([stopListening(), pool.end()]);
      if (await endsWithin(CLOSE_MS, ended)) return;
      await endsWithin(2 * CLOSE_MS, Promise.all([endSessions(settings, name), ended]));
    },
  };
}

/** Postgres would go on with a statement that waits for a lock, and commit it, though its client had gone. */
async function endSessions(settings: pg.ClientConfig, name: string): Promise<void> {
  const client = new pg.Client(settings).on("error", () => {});
  try {
    await client.connect();
    await client.query("select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1", [name]);
  } finally {
    await client.end();
  }
}

/** Listens on a connection of its own, and makes a new one whenever that is lost. */
async function keepListening(settings: pg.ClientConfig, events: ConnectionEvents): Promise<() => Promise<void>> {
  let current: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect(): Promise<void> {
    const client = new pg.Client({ ...settings, application_name: "anima-table listener" });
    current = client;
    client.on("error", events.onError);
    try {
      await client.connect();
      await listen(client, events);
    } catch (error) {
      await client.end();
      throw error;
    }
    client.once("end", reconnectSoon);
  }

  function reconnectSoon(): void {
    if (!stopped) retry = setTimeout(() => connect().then(events.onResync, reconnectSoon), RECONNECT_MS);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await current.end();
  };
}
