import { expect, test } from "vitest";
import { addPage, withEarlierLines } from "./log-runs";

const page = (from, to) => ({
  nodes: Array.from({ length: to - from + 1 }, (_, offset) => ({ index: from + offset })),
  pageInfo: { startCursor: `before ${from}` },
});
const held = (...pages) => pages.reduce(addPage, []).map((run) => [run.cursor, run.entries.map(({ index }) => index)]);

test("overlapping and repeated tails give each entry once", () => {
  expect(held(page(2, 4), page(3, 6), page(3, 6), page(4, 5))).toEqual([["before 2", [2, 3, 4, 5, 6]]]);
});

test("a tail that skips entries leaves a gap, with the cursor that fills it", () => {
  expect(held(page(0, 1), page(4, 5))).toEqual([
    ["before 0", [0, 1]],
    ["before 4", [4, 5]],
  ]);
});

test("a page that fills the gap exactly joins its neighbours", () => {
  expect(held(page(0, 1), page(4, 5), page(2, 3))).toEqual([["before 0", [0, 1, 2, 3, 4, 5]]]);
});

test("an empty page adds nothing", () => {
  expect(held(page(0, -1))).toEqual([]);
});

test("pushes of new lines add up, even empty ones, until a gap or the game's end", () => {
  const push = (from, to, status = "PLAYING") => ({ status, log: page(from, to) });
  const joined = (...pushes) => pushes.reduce(withEarlierLines, undefined).log;
  expect(joined(push(2, 4), push(5, 5), push(6, 5))).toEqual(page(2, 5));
  expect(joined(push(2, 4), push(8, 9))).toEqual(page(8, 9));
  expect(joined(push(2, 4), push(4, 6, "FINISHED"))).toEqual(page(4, 6));
});
