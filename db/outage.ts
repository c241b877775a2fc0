import pg from "pg";

/** Postgres is shutting down, has crashed, is starting, is full, or has become a standby in a failover. */
const SERVER_CODES = /^(08|57P0[1235]|53300|25006|25P03)/;
const NETWORK_CODES = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** pg gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout expired|timeout exceeded when trying to connect|Client .* is not queryable|Cannot use a pool after)/;

/** Whether a failure means only that the database is away for now, so that the same thing may work later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", syscall, address = "" } = error as NodeJS.ErrnoException & { address?: string };
  if (error instanceof pg.DatabaseError) return SERVER_CODES.test(code);
  // A Postgres that is down takes its socket file with it.
  const isSocketGone = code === "ENOENT" && syscall === "connect" && address.includes(".s.PGSQL.");
  return isSocketGone || NETWORK_CODES.test(code) || DRIVER_MESSAGES.test(error.message) || isOutage(error.cause);
}
