import pg from "pg";
import { type Connection, type ConnectionEvents, listen } from "./connection";
import { checkPostgres } from "./diagnose";

const RECONNECT_MS = 500;

export async function connectToPostgres(url: string, events: ConnectionEvents): Promise<Connection> {
  const settings = {
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  await checkPostgres(url);
  const stopListening = await keepListening(settings, events);
  const pool = new pg.Pool(settings);
  return {
    pool,
    async close(): Promise<void> {
      await stopListening();
      await pool.end();
    },
  };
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
