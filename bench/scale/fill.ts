import type pg from "pg";
import { itemAt } from "../../rules/engine/lists";
import { type Originals, STAGES, type Stage } from "./originals";

const SHARES: Record<Stage, number> = { packed: 0.98, ended: 0.01, running: 0.01 };
/** The regulars sat in one packed game in so many, so their own past grows with the site. */
const REGULARS_EVERY = 20;
const GAMES_A_GROUP = 20;

interface GameTable {
  name: string;
  columns: { name: string; type: string }[];
}

/** Every table with rows that belong to a game. They are looked up, so that none added later is left out. */
async function gameTables(client: pg.ClientBase): Promise<GameTable[]> {
  const { rows } = await client.query<GameTable>(`
    select table_name as name, json_agg(json_build_object('name', column_name, 'type', udt_name)) as columns
    from information_schema.columns where table_schema = 'public' and is_identity = 'NO'
    group by table_name having table_name = 'games' or bool_or(column_name = 'game_id')`);
  return rows;
}

/** A copy has its own ids, players and dates. All else is as it was played. */
function copied({ name, type }: GameTable["columns"][number]): string {
  const value = `original."${name}"`;
  const renewed = `md5(${value}::text || copy.number)`;
  if (type === "uuid") return `coalesce(copy.players[array_position(copy.authors, ${value})], ${renewed}::uuid)`;
  if (type === "_uuid") return "array(select unnest(copy.players) order by 1)";
  if (type === "timestamptz") return `${value} - copy.age`;
  return name === "invite_code" ? renewed : value;
}

async function planCopies(
  client: pg.ClientBase,
  originals: Originals,
  stage: Stage,
  from: number,
  count: number,
): Promise<void> {
  const ids = [originals.authors, originals.regulars].map((players) => players.map(({ id }) => id));
  await client.query(
    `insert into copies
     select number, $1::text, ($2::uuid[])[1 + number % cardinality($2::uuid[])], $3::uuid[],
       case when $1 = 'packed' and number % ${REGULARS_EVERY} = 0 then $4::uuid[]
         else array(select md5(author::text || number % $7)::uuid from unnest($3::uuid[]) author) end,
       case when $1 = 'packed' then interval '1 day' + number * interval '5 minutes' else interval '0' end
     from generate_series($5::int, $6::int) number`,
    [stage, originals.games[stage], ...ids, from, from + count - 1, Math.ceil(count / SHARES[stage] / GAMES_A_GROUP)],
  );
}

async function copyRows(client: pg.ClientBase, { name, columns }: GameTable, stage: Stage): Promise<void> {
  await client.query(`
    insert into ${name} (${columns.map((column) => `"${column.name}"`)})
    select ${columns.map(copied)} from copies copy,
      -- A game's rows are written together, as they would be when it is packed.
      lateral (select * from old_${name} where ${name === "games" ? "id" : "game_id"} = copy.source offset 0) original
    where copy.stage = '${stage}'`);
}

/** Accounts for the copies' players, and what follows from their games. */
async function addPlayers(client: pg.ClientBase, regulars: string[]): Promise<void> {
  await client.query(`
    insert into users (id, name, email, created_at)
    select id, 'Player', id || '@example.org', now() from (select distinct unnest(players) as id from copies) player
    on conflict (id) do nothing;
    insert into sign_ins (user_id, created_at) select id, now() from users except all select user_id, now() from sign_ins;
    insert into history_opponents (user_id, opponent_id, last_ended_at)
    select user_id, with_id, max(ended_at) from history_entries where user_id <> with_id group by 1, 2
    on conflict do nothing`);
  // The regulars have read their news and their chat. Nobody else has.
  await client.query("delete from notifications where user_id = any($1) and wait_id is null", [regulars]);
  await client.query("update chat_reads set up_to = latest where user_id = any($1)", [regulars]);
}

async function storedBytes(client: pg.ClientBase): Promise<number> {
  const { rows } = await client.query(
    "select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables where schemaname = 'public'",
  );
  return Number(itemAt(rows, 0).bytes);
}

/** Adds this many copies of the originals, and gives the bytes that one takes at each stage, with its indexes. */
export async function fill(pool: pg.Pool, originals: Originals, games: number): Promise<Record<Stage, number>> {
  const client = await pool.connect();
  try {
    const tables = await gameTables(client);
    // For speed, foreign keys go unchecked, and tables emptied in the same transaction skip the write-ahead log.
    await client.query(`
      begin;
      set local session_replication_role = replica;
      set local statement_timeout = 0;
      create temp table copies (number int, stage text, source uuid, authors uuid[], players uuid[], age interval);
      ${tables.map(({ name }) => `create temp table old_${name} as table ${name};`).join("")}
      truncate ${tables.map(({ name }) => name)} cascade;
      ${tables.map(({ name }) => `insert into ${name} overriding system value table old_${name};`).join("")}`);
    const bytes = { packed: 0, ended: 0, running: 0 };
    for (const [at, stage] of STAGES.entries()) {
      const [before, count] = [await storedBytes(client), Math.round(games * SHARES[stage])];
      await planCopies(client, originals, stage, at * games, count);
      for (const table of tables) await copyRows(client, table, stage);
      bytes[stage] = Math.round(((await storedBytes(client)) - before) / count);
    }
    await addPlayers(
      client,
      originals.regulars.map(({ id }) => id),
    );
    await client.query("commit");
    await client.query("vacuum (analyze, process_toast false)");
    return bytes;
  } finally {
    client.release(true);
  }
}
