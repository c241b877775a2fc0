import { expect, test } from "vitest";
import { isMenu, isSingleTap } from "./taps";

const asking = (kind, kinds) => ({ kind, max: 1, options: kinds.map((each) => ({ kind: each })) });

test.each([
  [["DRAW", "PASS"], ["DRAW"]],
  [["RECRUIT", "PASS"], ["RECRUIT"]],
  [["LEGEND", "PASS"], []],
  [["DRAW", "RECRUIT", "PASS"], []],
  [["DRAW", "ATTEMPT", "PASS"], []],
])("of the rewards %j, one tap takes %j", (kinds, taken) => {
  const prompt = asking("REWARD", kinds);
  expect(prompt.options.filter((option) => isSingleTap(prompt, option)).map(({ kind }) => kind)).toEqual(taken);
});

test.each([
  ["ANSWER_TRADE", ["ACCEPT", "PASS"], [], true],
  ["REWARD", ["DRAW", "RECRUIT", "PASS"], ["tray"], true],
  ["REWARD", ["PASS"], ["tray"], false],
  ["MOVEMENT", ["SEEK", "REST"], ["areas"], false],
  ["FIGHT", ["PASS"], ["hand"], false],
])("%s with the buttons %j and things in %j is a menu: %s", (kind, kinds, zones, expected) => {
  const prompt = asking(kind, kinds);
  expect(isMenu(prompt, { buttons: prompt.options, slots: zones.map((zone) => ({ zone })) })).toBe(expected);
});
