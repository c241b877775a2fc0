import type { Reply } from "./post";

const LONGEST_MS = 24 * 3_600_000;

/** How long a reply asks to be left alone, in seconds or until a date, up to a day. 0 if it does not say. */
export function retryAfterMs({ headers }: Pick<Reply, "headers">, now: Date): number {
  const text = headers["retry-after"] ?? "";
  const ms = /^\d+(\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now.getTime();
  return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_MS) : 0;
}
