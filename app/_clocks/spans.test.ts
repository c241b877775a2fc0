import { expect, test } from "vitest";
import { DAY, exactSpan, HOUR, MINUTE, roughSpan, secondsUntil, spanLeft } from "./spans";
import { knownZone, timeIn } from "./zones";

test.each([
  [0, "0:00"],
  [65, "1:05"],
  [10 * MINUTE - 1, "9:59"],
  [2 * HOUR - 1, { unit: "minutes", count: 119 }],
  [4 * DAY - 1, { unit: "hours", count: 95 }],
  [5 * DAY - 1, { unit: "days", count: 4 }],
])("%i seconds left are never shown as more", (seconds, shown) => {
  expect(spanLeft(seconds)).toEqual(shown);
});

test("a deadline that has passed leaves no time, and not less", () => {
  expect(secondsUntil("2027-01-04T12:00:00Z", Date.parse("2027-01-04T12:00:09Z"))).toBe(0);
});

test("a clock's figures are exact, and an estimate is rounded", () => {
  expect([45, 90, 5 * MINUTE, 78 * HOUR].map(exactSpan)).toEqual([
    { unit: "seconds", count: 45 },
    { unit: "seconds", count: 90 },
    { unit: "minutes", count: 5 },
    { unit: "hours", count: 78 },
  ]);
  expect([56 * MINUTE, 252 * HOUR, 42 * DAY].map(roughSpan)).toEqual([
    { unit: "minutes", count: 60 },
    { unit: "days", count: 11 },
    { unit: "weeks", count: 6 },
  ]);
});

test("a seat's local time follows its zone, and a zone that the browser lacks shows none", () => {
  const now = Date.parse("2027-01-04T16:05:00Z");
  const zones = ["Asia/Taipei", "Europe/Berlin", "Mars/Olympus", null];
  expect(zones.map((zone) => timeIn(zone, now))).toEqual(["00:05", "17:05", null, null]);
});

test("two names of one zone are not taken for a move", () => {
  expect(knownZone("Asia/Kolkata")).toBe(knownZone("Asia/Calcutta"));
});
