import { and, eq, type SQL, sql } from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Db } from "../../db";
import { ROWS_AT_ONCE } from "./limits";

/** One account's rows of one table. */
export interface Rows {
  owner: PgColumn;
  /** Only what is named here leaves the database. */
  fields: Record<string, PgColumn | SQL>;
  /** It must tell one of an account's rows from another. */
  order: PgColumn[];
}

/** A page at a time and in no transaction, so that a slow download holds neither memory nor a connection. */
export async function* readRows(db: Db, userId: string, rows: Rows): AsyncGenerator<Record<string, unknown>> {
  const { owner, fields, order } = rows;
  const place = sql<string[]>`array[${sql.join(
    order.map((column) => sql`${column}::text`),
    sql`, `,
  )}]`;
  for (let isAfter: SQL | undefined; ; ) {
    const page = await db
      .select({ ...fields, place })
      .from(owner.table as PgTable)
      .where(and(eq(owner, userId), isAfter))
      .orderBy(...order)
      .limit(ROWS_AT_ONCE);
    for (const { place: _, ...row } of page) yield row;
    const last = page[ROWS_AT_ONCE - 1];
    if (!last) return;
    isAfter = sql`${order} > ${last.place}`;
  }
}
