import { expect, test } from "vitest";
import { numberedEvery, Plot } from "./plot";

const plotOf = (...combats) =>
  new Plot(combats.map((value, round) => ({ round, line: 10 + round * 20, combat: [value] })));

test.each([
  [0, [0, 2]],
  [7, [0, 2, 4, 6, 8]],
  [15, [0, 5, 10, 15]],
  [31, [0, 10, 20, 30, 40]],
])("a highest Combat of %d has the grid %j", (most, ticks) => {
  expect(plotOf(0, most).ticks).toEqual(ticks);
});

test.each([
  ["before the first round", 3, { x: 0, y: 1 }],
  ["halfway through the second", 40, { x: 0.75, y: 0.25 }],
  ["at the very end", 50, { x: 1, y: 0 }],
])("a mark %s lies on its party's line", (_, line, point) => {
  expect(plotOf(0, 4, 8).pointAt(0, line)).toEqual(point);
});

test.each([
  [12, 1],
  [13, 2],
  [20, 2],
  [26, 5],
  [51, 10],
])("a phone numbers a game of %d rounds at every %d", (rounds, step) => {
  expect(numberedEvery(rounds)).toBe(step);
});

test("a game that is a single point can still be drawn", () => {
  expect(plotOf(4).lineOf(0)).toEqual([{ x: 0, y: 0 }]);
});
