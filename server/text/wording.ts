import type { Locale } from "../../rules";

export type ErrorCode =
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "NOT_FOUND"
  | "BAD_USER_INPUT"
  | "CONFLICT"
  | "STALE_PROMPT"
  | "RATE_LIMITED"
  | "UNAVAILABLE"
  | "INTERNAL_SERVER_ERROR";

export type Wording = { code: ErrorCode } & Record<Locale, string>;

export function wording(code: ErrorCode, en: string, zhHant: string): Wording {
  return { code, en, "zh-Hant": zhHant };
}
