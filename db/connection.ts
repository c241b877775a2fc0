import type pg from "pg";

/** The one NOTIFY channel that all nodes share. */
export const CHANNEL = "anima_table";

export interface ConnectionEvents {
  onNotify(payload: string): void;
  /** Listening has begun again after a break, during which anything may have been missed. */
  onResync(): void;
  /** Something failed in the background, and will be tried again. */
  onError(error: unknown): void;
}

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** A reason why the database cannot be opened, in words that the host can act on. */
export class DatabaseUnavailable extends Error {}

export async function listen(client: pg.ClientBase, events: ConnectionEvents): Promise<void> {
  client.on("notification", (message) => events.onNotify(message.payload ?? ""));
  await client.query(`LISTEN ${CHANNEL}`);
}
