import type { IncomingHttpHeaders } from "node:http";
import { parse as parseCookies } from "cookie";
import type { Locale } from "../../rules";

/** What the client asked for, else its cookie, else the browser's most wanted language that we have. */
export function localeOf(headers: IncomingHttpHeaders, asked?: unknown): Locale {
  const tags = [
    asked,
    headers["x-locale"],
    parseCookies(headers.cookie ?? "").locale,
    ...byPreference(headers["accept-language"] ?? ""),
  ];
  for (const tag of tags) {
    if (typeof tag !== "string") continue;
    if (/^zh\b/i.test(tag)) return "zh-Hant";
    if (/^en\b/i.test(tag)) return "en";
  }
  return "en";
}

function byPreference(acceptLanguage: string): string[] {
  return acceptLanguage
    .split(",")
    .map((range) => ({ tag: range.trim(), weight: Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}
