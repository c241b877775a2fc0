import type { Db } from ".";

/** Builds a query once for each connection or pool, and not for each use. `build` ends in `.prepare(name)`. */
export function prepared<Query>(build: (db: Db) => Query): (db: Db) => Query {
  // Every transaction is a new object, but those of one connection share its session.
  const built = new WeakMap<object, Query>();
  return (db) => {
    const query = built.get(db._.session) ?? build(db);
    built.set(db._.session, query);
    return query;
  };
}
