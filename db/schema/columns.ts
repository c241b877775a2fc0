import { type PgTimestampBuilderInitial, timestamp } from "drizzle-orm/pg-core";

/** Milliseconds, as in a JavaScript date, so that a cursor made from one finds its row exactly. */
export function instant(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true, precision: 3 });
}
