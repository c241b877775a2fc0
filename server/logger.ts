import { type DestinationStream, type LevelWithSilent, type Logger, pino } from "pino";
import { describeError } from "./logs/scrub";

export type { Logger };

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

/** Writes a JSON object a line. Give an error as `err`, with a message: that field alone is cleaned of secrets. */
export function createLogger(destination?: DestinationStream, level: LevelWithSilent = "info"): Logger {
  return pino({ base: null, level, serializers: { err: (error: unknown) => describeError(error) } }, destination);
}
