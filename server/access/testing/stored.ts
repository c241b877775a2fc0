import { is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import type { Db } from "../../../db";
import * as schema from "../../../db/schema";

const TABLES = Object.values(schema).flatMap((table) => (is(table, PgTable) ? getTableConfig(table) : []));

/** Every row, in any table, that names one of these accounts or games. */
export async function rowsAbout(db: Db, ids: string[]): Promise<string[]> {
  const list = ids.map((id) => `'${id}'`).join();
  const selects = TABLES.flatMap(({ name, columns }) => {
    const keys = columns
      .filter((column) => column.getSQLType() === "uuid")
      .map((column) => `"${column.name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}" in (${list})`);
    return keys.length > 0
      ? `select '${name} ' || md5(t::text) as row from "${name}" t where ${keys.join(" or ")}`
      : [];
  });
  return (await db.execute(`${selects.join(" union all ")} order by 1`)).rows.map(({ row }) => String(row));
}
