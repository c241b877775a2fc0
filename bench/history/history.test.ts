import { parse, print } from "graphql";
import { expect, test } from "vitest";
import { NO_FILTER } from "../../app/_history/address";
import { HistoryQuery, variablesFor } from "../../app/_history/documents";
import { siteForFile } from "../../server/testing/site";
import { measure } from "./measure";
import { HISTORY, PAGE_SIZE } from "./query";

const site = siteForFile();

test("the benchmark asks what the page asks", () => {
  expect(print(parse(HISTORY))).toBe(print(HistoryQuery));
  expect(variablesFor(NO_FILTER, null).first).toBe(PAGE_SIZE);
});

test("every page that it times has the right games, and a rare filter as many in either account", async () => {
  const timings = await measure(site.server, 200, 1);
  const sizes = Object.fromEntries(timings.map(({ name, small, large }) => [name, [small.games, large.games]]));
  expect(sizes).toMatchObject({
    "deep page": [10, 10],
    opponent: [10, 10],
    "rare result": [3, 3],
    "rare opponent": [3, 3],
    "rare pair of common filters": [3, 3],
    "no match": [0, 0],
  });
});
