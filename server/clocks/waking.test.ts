import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "./limits";
import { afterWaking, isAsleep, NO_SLEEP, nextAwake, wakingBetween } from "./waking";

const night = (timeZone, from = 23, to = 8) => ({ timeZone, sleepFrom: from * 60, sleepTo: to * 60 });
const [taipei, berlin] = [night("Asia/Taipei"), night("Europe/Berlin")];

test.each([
  ["Taipei, within a day", taipei, "2027-01-04T10:00+08:00", 8, "2027-01-04T18:00+08:00"],
  ["Taipei, over a night", taipei, "2027-01-04T20:00+08:00", 8, "2027-01-05T13:00+08:00"],
  ["Taipei, from the small hours", taipei, "2027-01-04T03:00+08:00", 16, "2027-01-05T09:00+08:00"],
  ["Taipei, to bedtime", taipei, "2027-01-04T20:00+08:00", 3, "2027-01-04T23:00+08:00"],
  ["a night worker", night("Asia/Taipei", 9, 17), "2027-01-04T08:00+08:00", 2, "2027-01-04T18:00+08:00"],
  ["Berlin, into summer time", berlin, "2027-03-27T22:00+01:00", 2, "2027-03-28T09:00+02:00"],
  ["Berlin, out of summer time", berlin, "2027-10-30T22:00+02:00", 2, "2027-10-31T09:00+01:00"],
  ["awake in the doubled hour", night("Europe/Berlin", 5, 12), "2027-10-31T01:00+02:00", 6, "2027-10-31T13:00+01:00"],
  ["waking in the skipped hour", night("Europe/Berlin", 20, 2), "2027-03-27T19:00+01:00", 2, "2027-03-28T04:00+02:00"],
  ["no zone", NO_SLEEP, "2027-01-04T20:00Z", 30, "2027-01-06T02:00Z"],
  ["no sleep hours", night("Asia/Taipei", 3, 3), "2027-01-04T20:00Z", 30, "2027-01-06T02:00Z"],
])("waking hours: %s", (_name, hours, start, awake, end) => {
  expect(afterWaking(hours, new Date(start), awake * HOUR)).toEqual(new Date(end));
  expect(wakingBetween(hours, new Date(start), new Date(end))).toBe(awake * HOUR);
});

test("sleep includes its first instant and not its last", () => {
  const times = ["22:59", "23:00", "07:59", "08:00"].map((time) => new Date(`2027-01-04T${time}+08:00`));
  expect(times.map((time) => isAsleep(taipei, time))).toEqual([false, true, true, false]);
  expect(nextAwake(taipei, times[1])).toEqual(new Date("2027-01-05T08:00+08:00"));
});

test("counting waking time undoes adding it, around every change of the clocks", () => {
  const zones = fc.constantFrom("Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu");
  const changes = fc.constantFrom("2027-03-28", "2027-04-04", "2027-09-05", "2027-10-03", "2027-10-31");
  fc.assert(
    fc.property(zones, changes, fc.nat(1439), fc.nat(600), fc.nat(2 * DAY), fc.nat(4 * DAY), (...drawn) => {
      const [timeZone, day, sleepFrom, length, before, awake] = drawn;
      const hours = { timeZone, sleepFrom, sleepTo: (sleepFrom + length) % 1440 };
      const start = new Date(Date.parse(day) - before);
      const end = afterWaking(hours, start, awake);
      expect(wakingBetween(hours, start, end)).toBe(awake);
      expect(end.getTime() - start.getTime()).toBeGreaterThanOrEqual(awake);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a nap that the change to summer time swallows counts no time twice", () => {
  const nap = { timeZone: "Europe/Berlin", sleepFrom: 170, sleepTo: 190 };
  expect(wakingBetween(nap, new Date("2027-03-28T00:00Z"), new Date("2027-03-28T04:00Z"))).toBe(4 * HOUR);
});
