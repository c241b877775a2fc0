import { Command } from "commander";
import { expect, test } from "vitest";
import { parseOptions, seriesOf } from "./options";

const parse = (line) => parseOptions(new Command().exitOverride().configureOutput({ writeErr() {} }), line.split(" "));

test("one bot fills every seat of every size", () => {
  expect(seriesOf(parse("--players 2,3 --games 5 --bots easy --seed 0"))).toEqual([
    { seed: 0, rotate: false, bots: ["easy", "easy"] },
    { seed: 0, rotate: false, bots: ["easy", "easy", "easy"] },
  ]);
});

test.each([
  ["--games 5", "'--players <N>' not specified"],
  ["--players 6 --games 5", "from 2 to 5"],
  ["--players 2,2 --games 5", "same size twice"],
  ["--players 2 --games 0", "from 1 to"],
  ["--players 2 --games 1.5", "whole number"],
  ["--players 2 --games 5 --seed x", "whole number"],
  ["--players 2 --games 5 --bots clever", "easy, normal, hard, random"],
  ["--players 3 --games 5 --bots easy,hard", "2 bots for 3 players"],
  ["--players 2 --games 5 --jsno", "Did you mean --json?"],
])("%s is refused", (line, message) => {
  expect(() => parse(line)).toThrow(message);
});
