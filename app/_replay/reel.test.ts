import { expect, test } from "vitest";
import { momentPath, readAddress } from "./address";
import { EMPTY_REEL, FIRST_DEPTH, linesUpTo, wanted, withStretch } from "./reel";
import { roundAfter, roundBefore } from "./rounds";

const range = (from, to) => Array.from({ length: Math.max(to - from + 1, 0) }, (_, at) => from + at);

/** Fetches until nothing more is wanted, from a game of `length` moments with one line each. */
function filled(reel, at, length, depth = FIRST_DEPTH) {
  const asked = [];
  for (let want = wanted(reel, at, depth, length); want; want = wanted(reel, at, depth, length)) {
    expect(asked.push(want)).toBeLessThan(10);
    reel = withStretch(reel, {
      moments: range(want.from, Math.min(want.from + want.first - 1, length)).map((number) => ({ number, table: {} })),
      log: range(Math.max(want.upTo - want.last + 1, 1), want.upTo).map((moment) => ({ moment })),
    });
  }
  return { reel, asked };
}

test("a jump needs one request, and two more make the steps either side ready", () => {
  const { reel, asked } = filled(EMPTY_REEL, 505, 1000);
  expect(asked.map(({ from }) => from)).toEqual([501, 521, 481]);
  expect(range(485, 525).every((moment) => reel.tables.has(moment))).toBe(true);
  expect(linesUpTo(reel, 505, FIRST_DEPTH).map(({ moment }) => moment)).toEqual(range(466, 505));
});

test("stepping through a game never meets a moment that is not held, and fetches each page once", () => {
  let { reel, asked } = filled(EMPTY_REEL, 1, 95);
  for (const at of range(2, 95)) {
    expect(reel.tables.has(at)).toBe(true);
    const next = filled(reel, at, 95);
    [reel, asked] = [next.reel, [...asked, ...next.asked]];
  }
  expect(asked.map(({ from }) => from)).toEqual([1, 21, 41, 61, 81]);
});

test("earlier lines come without tables, and a game that has grown has its last page fetched again", () => {
  const { reel } = filled(EMPTY_REEL, 205, 205);
  const deeper = filled(reel, 205, 205, 500);
  expect(deeper.asked.every(({ first }) => first === 0)).toBe(true);
  expect(linesUpTo(deeper.reel, 205, 500)).toHaveLength(205);
  expect(filled(reel, 205, 210).asked).toMatchObject([{ from: 201, upTo: 210 }]);
});

test("a jump back goes to the round's start first, and a jump on from the last round to the end", () => {
  const rounds = [1, 8, 40].map((moment, round) => ({ round, moment }));
  expect([1, 8, 9, 40, 50].map((at) => roundBefore(rounds, at))).toEqual([1, 1, 8, 8, 40]);
  expect([1, 8, 39, 40].map((at) => roundAfter(rounds, at, 70))).toEqual([8, 40, 40, 70]);
});

test("an address reads back as it was written, and nonsense in it is ignored", () => {
  const read = (path) => readAddress(new URL(path, "http://site.invalid").searchParams);
  for (const knowledge of ["own", "all", 0, 3] as const) {
    expect(read(momentPath({ id: "g" }, 12, knowledge))).toEqual({ at: 12, line: null, knowledge });
  }
  expect(read("/?at=-1&line=99999999999&as=<b>")).toEqual({ at: null, line: null, knowledge: "own" });
});
