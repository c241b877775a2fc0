import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";

/** When somebody sleeps, in minutes after their own midnight. With no zone, or equal times, they never do. */
export interface SleepHours {
  timeZone: string | null;
  sleepFrom: number;
  sleepTo: number;
}

export const NO_SLEEP: SleepHours = { timeZone: null, sleepFrom: 0, sleepTo: 0 };

/** Each stretch of waking time from `start` on, in milliseconds since the epoch. */
function* wakingSpans({ timeZone, sleepFrom, sleepTo }: SleepHours, start: number): Generator<[number, number]> {
  if (timeZone === null || sleepFrom === sleepTo) return yield [start, Number.POSITIVE_INFINITY];
  const today = DateTime.fromMillis(start, { zone: timeZone });
  if (!today.isValid) throw new Error(`"${timeZone}" is not a time zone.`);
  const at = (days: number, minutes: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(minutes / 60), minute: minutes % 60, second: 0, millisecond: 0 })
      .toMillis();
  // Summer time can push a short sleep's start past its end, and two spans must not then overlap.
  let reached = start;
  for (let day = -1; ; day++) {
    const bedtime = at(sleepFrom > sleepTo ? day : day + 1, sleepFrom);
    if (bedtime <= start) continue;
    yield [Math.max(reached, at(day, sleepTo)), bedtime];
    reached = bedtime;
  }
}

/** `time` itself if they are awake then, or else when they next wake. */
export function nextAwake(hours: SleepHours, time: Date): Date {
  return afterWaking(hours, time, 0);
}

const asleepAt = new LRUCache<string, boolean>({ max: 1000 });

/** Every push asks this of every seat, and zones are slow. The answer can change only on the minute. */
export function isAsleep(hours: SleepHours, time: Date): boolean {
  const key = `${hours.timeZone} ${hours.sleepFrom} ${hours.sleepTo} ${Math.floor(time.getTime() / 60_000)}`;
  const asleep = asleepAt.get(key) ?? nextAwake(hours, time) > time;
  asleepAt.set(key, asleep);
  return asleep;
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
