import { GraphQLError, type GraphQLFormattedError, isValueNode } from "graphql";
import { isOutage } from "../../db/outage";
import type { Locale } from "../../rules";
import { gameOf } from "../games/blame";
import type { Logger } from "../logger";
import { Refusal, TooSoon } from "../refusal";
import { isRefusalReason, REFUSALS, type RefusalReason } from "../text/refusals";

const MESSAGE_MAX = 300;

export function formatRefusal(refusal: Refusal, locale: Locale): GraphQLFormattedError {
  const { reason, field } = refusal;
  const retryAfter = refusal instanceof TooSoon ? refusal.retryAfter : undefined;
  return {
    message: messageOf(reason, retryAfter, locale),
    extensions: { code: REFUSALS[reason].code, reason, ...(field && { field }), ...(retryAfter && { retryAfter }) },
  };
}

/** For a refusal that comes before any resolver. */
export function asError(refusal: Refusal): GraphQLError {
  return new GraphQLError(refusal.message, { originalError: refusal });
}

function messageOf(reason: RefusalReason, retryAfter: unknown, locale: Locale): string {
  const message = REFUSALS[reason][locale];
  if (typeof retryAfter !== "number") return message;
  const time = new Intl.RelativeTimeFormat(locale);
  const when = retryAfter < 60 ? time.format(retryAfter, "second") : time.format(Math.ceil(retryAfter / 60), "minute");
  return message.replace("{when}", when);
}

/** The only way that an error reaches a client: as a refusal, as a fault in its document, or with no detail at all. */
export function formatError(error: unknown, logger: Logger): GraphQLFormattedError {
  const { locations, path } = error instanceof GraphQLError ? error : { locations: undefined, path: undefined };
  const cause = rootCause(error);
  if (cause instanceof Refusal) return { ...formatRefusal(cause, "en"), locations, path };
  if (error instanceof GraphQLError && isFaultOfDocument(error, cause)) {
    // The message quotes the input, which can be long.
    const told = cause instanceof GraphQLError ? error.message : REFUSALS.unreadableRequest.en;
    const message = told.length > MESSAGE_MAX ? `${told.slice(0, MESSAGE_MAX)}…` : told;
    return { message, locations, extensions: { code: "BAD_USER_INPUT", reason: "invalidOperation" } };
  }
  // The outage itself is in the log, once.
  if (isOutage(cause)) return { ...formatRefusal(new Refusal("unavailable"), "en"), locations, path };
  logger.error({ err: cause, path, gameId: gameOf(cause) }, "An operation failed");
  return { ...formatRefusal(new Refusal("internal"), "en"), locations, path };
}

/** A step of its own, because Apollo formats errors without knowing who asked. */
export function translateError(error: GraphQLFormattedError, locale: Locale): GraphQLFormattedError {
  const { reason, retryAfter } = error.extensions ?? {};
  return isRefusalReason(reason) ? { ...error, message: messageOf(reason, retryAfter, locale) } : error;
}

function isFaultOfDocument({ path, extensions }: GraphQLError, cause: unknown): boolean {
  // Deep enough nesting fails with a RangeError, where other bad syntax gives a GraphQLError.
  // Compiled code gives errors with no extensions at all.
  if (!(cause instanceof GraphQLError)) return extensions?.code === "GRAPHQL_PARSE_FAILED";
  // A null in a variable that has a default is found only when its field runs.
  return !path || (cause.nodes?.some(isValueNode) ?? false);
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}
