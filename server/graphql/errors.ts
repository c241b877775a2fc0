import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Locale } from "../../rules";
import type { Logger } from "../logger";
import { Refusal } from "../refusal";
import { isRefusalReason, REFUSALS } from "../text/refusals";

const MESSAGE_MAX = 300;

export function formatRefusal({ reason, field }: Refusal, locale: Locale): GraphQLFormattedError {
  return {
    message: REFUSALS[reason][locale],
    extensions: { code: REFUSALS[reason].code, reason, ...(field && { field }) },
  };
}

/** The only way that an error reaches a client: as a refusal, as a fault in its document, or with no detail at all. */
export function formatError(error: unknown, logger: Logger): GraphQLFormattedError {
  const { locations, path } = error instanceof GraphQLError ? error : { locations: undefined, path: undefined };
  const cause = rootCause(error);
  if (cause instanceof Refusal) return { ...formatRefusal(cause, "en"), locations, path };
  if (error instanceof GraphQLError && cause instanceof GraphQLError && !path) {
    // The message quotes the input, which can be long.
    const message = error.message.length > MESSAGE_MAX ? `${error.message.slice(0, MESSAGE_MAX)}…` : error.message;
    return { message, locations, extensions: { code: "BAD_USER_INPUT", reason: "invalidOperation" } };
  }
  logger.error({ err: cause, path }, "An operation failed");
  return { ...formatRefusal(new Refusal("internal"), "en"), locations, path };
}

/** A step of its own, because Apollo formats errors without knowing who asked. */
export function translateError(error: GraphQLFormattedError, locale: Locale): GraphQLFormattedError {
  const reason = error.extensions?.reason;
  return isRefusalReason(reason) ? { ...error, message: REFUSALS[reason][locale] } : error;
}

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}
