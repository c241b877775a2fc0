import type pg from "pg";
import { connect, type DatabaseLocation } from "../../db";

/** For a command's one piece of work, whose own queries report any failure. */
export async function withPool<T>(location: DatabaseLocation, work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const { pool, close } = await connect(location, { onNotify() {}, onResync() {}, onError() {} });
  return work(pool).finally(close);
}
