import pg from "pg";
import { DatabaseUnavailable } from "./connection";

const OLDEST = 15;
const CONNECT_MS = 10_000;

interface Facts {
  version: number;
  encoding: string;
  isReadOnly: boolean;
  mayCreate: boolean;
}

const FACTS = `select
  current_setting('server_version_num')::int / 10000 as version,
  current_setting('server_encoding') as encoding,
  current_setting('transaction_read_only')::boolean as "isReadOnly",
  has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create') as "mayCreate"`;

/** Gives the server's major version, or throws why the site cannot use it. It changes nothing. */
export async function checkPostgres(url: string, timeoutMs = CONNECT_MS): Promise<number> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: timeoutMs, query_timeout: timeoutMs });
    await client.on("error", () => {}).connect();
    const facts: Facts = (await client.query(FACTS)).rows[0];
    const problem = problemWith(facts, client);
    if (problem) throw new DatabaseUnavailable(problem);
    return facts.version;
  } catch (error) {
    if (error instanceof DatabaseUnavailable) throw error;
    throw new DatabaseUnavailable(explain(error as Error, client), { cause: error });
  } finally {
    await client?.end();
  }
}

function problemWith({ version, encoding, isReadOnly, mayCreate }: Facts, client: pg.Client): string | null {
  if (version < OLDEST) {
    return `DATABASE_URL leads to Postgres ${version}, and this site needs ${OLDEST} or later. Upgrade that server.`;
  }
  // SQL_ASCII keeps whatever bytes it is given.
  if (!["UTF8", "SQL_ASCII"].includes(encoding)) {
    return (
      `The database in DATABASE_URL is in ${encoding}, which cannot hold every name. ` +
      `Make another with: createdb --encoding UTF8 --locale C --template template0 --owner ${client.user} NAME`
    );
  }
  if (isReadOnly) return "The database in DATABASE_URL is read-only. Give the address of the primary server.";
  if (mayCreate) return null;
  return (
    "The user in DATABASE_URL may not create tables. As Postgres's administrator, run: " +
    `ALTER DATABASE "${client.database}" OWNER TO "${client.user}";`
  );
}

function explain({ code, message }: NodeJS.ErrnoException, client: pg.Client | undefined): string {
  if (code === "28P01" || /password must be/.test(message)) {
    return (
      "Postgres refused the user or password in DATABASE_URL. Check both. " +
      "In them, write # as %23, / as %2F, ? as %3F and % as %25."
    );
  }
  if (code === "3D000") {
    return (
      `Postgres has no database "${client?.database}". Correct the name at the end of DATABASE_URL, ` +
      `or make it with: createdb --owner ${client?.user} ${client?.database}`
    );
  }
  const cause = `Could not connect to the Postgres server in DATABASE_URL (${message || code}).`;
  if (code === "28000") return `${cause} Check the user's name, and that the server's pg_hba.conf lets it in.`;
  if (/SSL|certificate/i.test(message)) return `${cause} Check its sslmode and sslrootcert against the server's TLS.`;
  return `${cause} Check that it is running, and that the host and port are right.`;
}
