import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";
import { DAY, MINUTE } from "./limits";

/** When somebody sleeps, in minutes after their own midnight. With no zone, or equal times, they never do. */
export interface SleepHours {
  timeZone: string | null;
  sleepFrom: number;
  sleepTo: number;
}

export const NO_SLEEP: SleepHours = { timeZone: null, sleepFrom: 0, sleepTo: 0 };

/** Every move and every push asks for the same few of these, and zones are slow. */
const instants = new LRUCache<string, number>({ max: 10_000 });

/** When a zone's clocks show a time on a date, which is counted in days from 1970. */
function instantOf(zone: string, date: number, minutes: number): number {
  const key = `${zone} ${date} ${minutes}`;
  const known = instants.get(key);
  if (known !== undefined) return known;
  const wanted = DateTime.fromMillis(date * DAY + minutes * MINUTE, { zone: "utc" });
  // Of a time that comes twice, luxon takes the one with the offset that it starts from: the first.
  const local = wanted.minus({ days: 1 }).setZone(zone).set(wanted.toObject());
  if (!local.isValid) throw new Error(`"${zone}" is not a time zone.`);
  instants.set(key, local.toMillis());
  return local.toMillis();
}

/** Each stretch of waking time from `start` on, in milliseconds since the epoch. */
function* wakingSpans({ timeZone, sleepFrom, sleepTo }: SleepHours, start: number): Generator<[number, number]> {
  if (timeZone === null || sleepFrom === sleepTo) return yield [start, Number.POSITIVE_INFINITY];
  // Summer time can push a short sleep's start past its end, and two spans must not then overlap.
  let reached = start;
  // Their date can be a day behind UTC's, and they can have been up since the day before that.
  for (let date = Math.floor(start / DAY) - 2; ; date++) {
    const bedtime = instantOf(timeZone, sleepFrom > sleepTo ? date : date + 1, sleepFrom);
    if (bedtime <= start) continue;
    yield [Math.max(reached, instantOf(timeZone, date, sleepTo)), bedtime];
    reached = bedtime;
  }
}

/** `time` itself if they are awake then, or else when they next wake. */
export function nextAwake(hours: SleepHours, time: Date): Date {
  return afterWaking(hours, time, 0);
}

export function isAsleep(hours: SleepHours, time: Date): boolean {
  return nextAwake(hours, time) > time;
}

/** When they will have been awake for `ms`, counted from `start`. */
export function afterWaking(hours: SleepHours, start: Date, ms: number): Date {
  let left = ms;
  for (const [from, to] of wakingSpans(hours, start.getTime())) {
    if (left <= to - from) return new Date(from + left);
    left -= to - from;
  }
  throw new Error("Waking time never runs out.");
}

/** How long they were awake between two times. */
export function wakingBetween(hours: SleepHours, start: Date, end: Date): number {
  if (end <= start) return 0;
  let total = 0;
  for (const [from, to] of wakingSpans(hours, start.getTime())) {
    if (from >= end.getTime()) break;
    total += Math.min(to, end.getTime()) - from;
  }
  return total;
}
