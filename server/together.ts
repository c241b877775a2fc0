import DataLoader from "dataloader";
import type { Db } from "../db";

/**
 * Makes one query of the look-ups that a turn of the event loop asks for. Nothing is kept, and the query starts after
 * the last of them, so each gets rows as fresh as its own query would. A key that can fail would fail them all.
 */
export function together<Row>(
  read: (db: Db, keys: readonly string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (db: Db, key: string) => Promise<Row[]> {
  const loaders = new WeakMap<Db, DataLoader<string, Row[]>>();
  const loaderFor = (db: Db): DataLoader<string, Row[]> =>
    new DataLoader(
      async (keys) => {
        const rows = await read(db, keys);
        return keys.map((key) => rows.filter((row) => keyOf(row) === key));
      },
      { cache: false, maxBatchSize: 100, batchScheduleFn: setImmediate },
    );
  return (db, key) => {
    const loader = loaders.get(db) ?? loaderFor(db);
    loaders.set(db, loader);
    return loader.load(key);
  };
}
