export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const WEEK = 7 * DAY;

export type Span = { unit: "seconds" | "minutes" | "hours" | "days" | "weeks"; count: number };

/** A clock's own figure, in the largest unit that loses nothing. Banks skip nights, so they are never in days. */
export function exactSpan(seconds: number): Span {
  if (seconds % HOUR === 0) return { unit: "hours", count: seconds / HOUR };
  return seconds % MINUTE === 0 ? { unit: "minutes", count: seconds / MINUTE } : { unit: "seconds", count: seconds };
}

/** An estimate, rounded so that it does not pass for a promise. */
export function roughSpan(seconds: number): Span {
  if (seconds < 2 * HOUR) return { unit: "minutes", count: Math.ceil(seconds / MINUTE / 5) * 5 };
  if (seconds < 2 * DAY) return { unit: "hours", count: Math.round(seconds / HOUR) };
  if (seconds < 3 * WEEK) return { unit: "days", count: Math.round(seconds / DAY) };
  return { unit: "weeks", count: Math.round(seconds / WEEK) };
}

/** Time left, never overstated. Under ten minutes, which every live bank is, it shows as `minutes:seconds`. */
export function spanLeft(seconds: number): Span | string {
  if (seconds >= 4 * DAY) return { unit: "days", count: Math.floor(seconds / DAY) };
  if (seconds >= 2 * HOUR) return { unit: "hours", count: Math.floor(seconds / HOUR) };
  if (seconds >= 10 * MINUTE) return { unit: "minutes", count: Math.floor(seconds / MINUTE) };
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

export function secondsUntil(time: string, now: number): number {
  return Math.max(0, Math.floor((Date.parse(time) - now) / 1000));
}
