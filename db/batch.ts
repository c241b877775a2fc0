import type pg from "pg";
import type { Db } from ".";

/** A piece of one statement. Its text is a literal in the source, and whatever is put into it is a parameter. */
export interface Part {
  text: TemplateStringsArray;
  values: unknown[];
}

export function part(text: TemplateStringsArray, ...values: unknown[]): Part {
  return { text, values };
}

const textIds = new Map<TemplateStringsArray, number>();
const statements = new Map<string, { name: string; sql: string }>();

/**
 * Runs `with PARTS LAST` in one round trip, prepared once for each choice of parts, and counts its rows. Outside a
 * transaction it is one by itself. Parts see the tables as they were before it, and no two may change the same row.
 */
export async function runBatch(db: Db, parts: Part[], last: Part): Promise<number> {
  const all = [...parts, last];
  const key = all.map(({ text }) => idOf(text)).join();
  const statement = statements.get(key) ?? { name: `batch_${statements.size}`, sql: join(all) };
  statements.set(key, statement);
  const query = { sql: statement.sql, params: all.flatMap(({ values }) => values) };
  const { rows } = await db._.session
    .prepareQuery<{ execute: pg.QueryResult; all: unknown; values: unknown }>(query, undefined, statement.name, false)
    .execute();
  return rows.length;
}

function idOf(text: TemplateStringsArray): number {
  const id = textIds.get(text) ?? textIds.size;
  textIds.set(text, id);
  return id;
}

function join(all: Part[]): string {
  let count = 0;
  const texts = all.map(({ text }) => text.reduce((before, after) => `${before}$${++count}${after}`));
  return `with ${texts.slice(0, -1).join(",\n")}\n${texts.at(-1)}`;
}
