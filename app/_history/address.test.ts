import { expect, test } from "vitest";
import { historyPath, isFiltered, NO_FILTER, readFilter } from "./address";

const read = (path) => readFilter(Object.fromEntries(new URL(path, "http://site").searchParams));

test("a filter survives the trip through its address", () => {
  const opponent = "775950e2-0e62-4680-89e8-ecd0cf3f7633";
  const filter = { result: "lost", opponent, players: "3", from: "2028-02-29", to: "2028-03-01", tz: "Etc/GMT+8" };
  expect(read(historyPath(filter, { after: "x" }))).toEqual(filter);
});

test("a zone with no dates is no filter", () => {
  expect(historyPath({ ...NO_FILTER, tz: "Asia/Taipei" })).toBe("/history");
  expect(isFiltered(read("/history?tz=UTC"))).toBe(false);
});

test.each([
  "result=constructor",
  "opponent=%00",
  "from=2027-02-30",
  "from=2027-13-01",
  "from=2027",
  "to=0002-01-01",
  "tz=Mars/Olympus",
  "tz=%2B08:00",
])("%s is left out, and the rest is kept", (part) => {
  expect(read(`/history?players=4&${part}`)).toEqual({ ...NO_FILTER, players: "4" });
});

test("of a part that is given twice, the first counts", () => {
  expect(readFilter({ result: ["won", "lost"], players: ["9", "2"] })).toEqual({ ...NO_FILTER, result: "won" });
});
