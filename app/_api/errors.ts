import { useTranslations } from "next-intl";
import { useCallback } from "react";
import type { CombinedError } from "urql";

const REFUSALS = [
  "UNAUTHENTICATED",
  "FORBIDDEN",
  "NOT_FOUND",
  "BAD_USER_INPUT",
  "CONFLICT",
  "STALE_PROMPT",
  "RATE_LIMITED",
] as const;

export type RefusalCode = (typeof REFUSALS)[number];

/** Why the server refused, or undefined if it was not reached or broke. */
export function errorCode(error: CombinedError | undefined): RefusalCode | undefined {
  return REFUSALS.find((code) => code === error?.graphQLErrors[0]?.extensions.code);
}

/** Whether the server is stopping or has lost its database. The same request will work once it is back. */
export function isUnavailable(error: CombinedError | undefined): boolean {
  return error?.graphQLErrors[0]?.extensions.code === "UNAVAILABLE";
}

/** The input field at fault, if the server named one. */
export function errorField(error: CombinedError): string | undefined {
  const field = error.graphQLErrors[0]?.extensions.field;
  return typeof field === "string" ? field : undefined;
}

/** Turns any failed operation into a sentence for the player. Refusals arrive already in their language. */
export function useErrorMessage(): (error: CombinedError) => string {
  const t = useTranslations("errors");
  return useCallback(
    (error) => {
      const [first] = error.graphQLErrors;
      if (first && (errorCode(error) || isUnavailable(error))) return first.message;
      return t(error.networkError ? "unreachable" : "unexpected");
    },
    [t],
  );
}
