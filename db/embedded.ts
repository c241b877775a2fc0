import pg from "pg";
import { type Connection, type ConnectionEvents, listen } from "./connection";
import { databaseFolder, openFolder } from "./embedded-folder";
import { EmbeddedSocket } from "./embedded-socket";
import { lockFolder } from "./folder-lock";

export const UPKEEP_MS = 10 * 60_000;

/** PGlite behind a pg pool of one, so that one driver serves both kinds of database. */
export async function connectToEmbedded(dataDir: string, events: ConnectionEvents): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const pglite = await openFolder(databaseFolder(dataDir)).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    stream: () => new EmbeddedSocket(pglite),
    // pg replaces a client after an error, but PGlite's one session lives on with whatever that client left in it.
    async onConnect(client: pg.ClientBase): Promise<void> {
      await client.query("ROLLBACK");
      await client.query("DEALLOCATE ALL");
      await listen(client, events);
    },
  });
  const upkeep = setInterval(() => tidy(pool).catch(events.onError), UPKEEP_MS).unref();
  return {
    pool,
    async close(): Promise<void> {
      clearInterval(upkeep);
      await pool.end();
      await pglite.close();
      unlock();
    },
  };
}

/** PGlite runs neither autovacuum nor a checkpointer. */
export async function tidy(pool: pg.Pool): Promise<void> {
  await pool.query("VACUUM (ANALYZE)");
  await pool.query("CHECKPOINT");
}
