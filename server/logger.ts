import { DrizzleQueryError } from "drizzle-orm";
import { type DestinationStream, type Logger, pino } from "pino";

export type { Logger };

export function createLogger(destination?: DestinationStream): Logger {
  return pino({ base: null, serializers: { err: describe } }, destination);
}

/** A failed query's error quotes its parameters, which may be a password hash or a whole game with its seed. */
function describe(error: unknown): object {
  if (error instanceof DrizzleQueryError) return { query: error.query, ...describe(error.cause) };
  return error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
}
