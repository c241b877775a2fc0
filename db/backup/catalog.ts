import pg from "pg";

export interface Column {
  name: string;
  /** As SQL. */
  type: string;
  /** As SQL, if it draws its numbers from one. */
  sequence: string | null;
}

export interface Table {
  name: string;
  /** All but those that Postgres computes. */
  columns: Column[];
}

/** The database's tables, as it describes them itself. SQL is built from these names, and never from a file's. */
export async function readTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    select relname as name, json_agg(json_build_object(
      'name', attname,
      'type', format_type(atttypid, atttypmod),
      'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
    ) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition
      and attnum > 0 and not attisdropped and attgenerated = ''
      and not exists (select from pg_depend where classid = pg_class.tableoid and objid = pg_class.oid and deptype = 'e')
    group by relname order by relname`);
  return rows;
}

export function nameOf({ name }: Table): string {
  return `public.${pg.escapeIdentifier(name)}`;
}

export function columnList(columns: Column[]): string {
  return columns.map(({ name }) => pg.escapeIdentifier(name)).join(", ");
}

/** Drops the foreign keys, so that tables load in any order. Returns the function that adds and checks them again. */
export async function liftForeignKeys(client: pg.ClientBase): Promise<() => Promise<void>> {
  const { rows } = await client.query<{ drop: string; add: string }>(`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace and conparentid = 0`);
  for (const { drop } of rows) await client.query(drop);
  return async () => {
    for (const { add } of rows) await client.query(add);
  };
}

/** A host's Postgres may have other defaults. These last until the transaction ends. */
export const SETTINGS = `
  set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0; set local timezone = 'UTC';
  set local datestyle = 'ISO'; set local intervalstyle = 'iso_8601'; set local bytea_output = 'hex';
  set local extra_float_digits = 3`;
