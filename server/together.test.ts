import { expect, test } from "vitest";
import { together } from "./together";

test("look-ups at one time share a query, each gets its own rows, and nothing is remembered", async () => {
  const queries = [];
  let rows = ["a1", "b1", "a2"];
  const lookUp = together(
    async (_db, keys) => {
      queries.push(keys);
      return rows;
    },
    (row) => row[0],
  );
  const db = {};
  expect(await Promise.all(["a", "b", "c"].map((key) => lookUp(db, key)))).toEqual([["a1", "a2"], ["b1"], []]);
  rows = [];
  expect(await lookUp(db, "a")).toEqual([]);
  expect(queries).toEqual([["a", "b", "c"], ["a"]]);
});
