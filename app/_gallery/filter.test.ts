import { expect, test } from "vitest";
import { choicesOf, matching, readFilter, withFilter } from "./filter";

const advantage = { __typename: "AdvantageCard", kind: "ADVANTAGE", timing: "RESET", form: "INSTANT" };
const CARDS = [
  { ...advantage, id: "net", type: "PLOT", searchText: "Sailor’s Net\nDraw 2 advantages.\n拖網\n抽 2 張優勢卡。" },
  { ...advantage, id: "jar", type: "KI", form: "TRAP", searchText: "Hornet Jar\n−2 Combat.\n蜂罐\n戰鬥力 −2。" },
  { __typename: "EncounterCard", kind: "ENCOUNTER", id: "fog", level: 2, strength: 7, searchText: "Fog Widow\n霧寡婦" },
];
const found = (address) => matching(CARDS, readFilter(new URLSearchParams(address), CARDS)).map(({ id }) => id);

test.each([
  ["", ["net", "jar", "fog"]],
  ["q=  WIDOW fog ", ["fog"]],
  ["q=ｆｏｇ", ["fog"]],
  ["q=sailor's", ["net"]],
  ["q=-2", ["jar"]],
  ["q=抽2張", ["net"]],
  ["q=抽 2 張", ["net"]],
  ["q=蜂罐　hornet", ["jar"]],
  ["q=fog jar", []],
  ["q=.*", []],
  ["kind=advantage", ["net", "jar"]],
  ["kind=advantage&timing=reset", ["net"]],
  ["kind=advantage&timing=trap&type=plot", []],
  ["kind=encounter&level=2&form=creature", ["fog"]],
  ["kind=advantage&level=2&type=soup", ["net", "jar"]],
  ["kind=soup&type=ki", ["net", "jar", "fog"]],
])("?%s finds %j", (address, ids) => {
  expect(found(address)).toEqual(ids);
});

test("a facet offers only what the cards of the kind have", () => {
  expect(choicesOf(CARDS, "advantage", "timing")).toEqual(["reset", "trap"]);
  expect(choicesOf(CARDS, "advantage", "level")).toEqual([]);
});

test("a new filter replaces the old in the address, and keeps the set", () => {
  expect(withFilter("http://site/cards?set=abc&kind=area&level=2", { q: "a&b", kind: "" })).toBe(
    "http://site/cards?set=abc&q=a%26b",
  );
});
