import { expect, test } from "vitest";
import { simulateGame } from "../../rules/simulation";
import { shortSet } from "../../rules/testing/short-set";
import { folderWith } from "../../scripts/testing/folder";
import { npmRun } from "../testing/run";
import { asJson, reportOn } from "./report";

test("the command prints JSON alone, and its threads play the same games as a plain loop", () => {
  const { root } = folderWith({ "short.json": JSON.stringify(shortSet.data) });
  const line =
    "simulate --players 2 --games 12 --seed 5 --bots normal,random --rotate --jobs 2 --set short.json --json";
  const { status, stdout, stderr } = npmRun(line.split(" "), root);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });

  const series = { seed: 5, bots: ["normal", "random"], rotate: true };
  const results = Array.from({ length: 12 }, (_, number) => simulateGame(shortSet, series, number));
  expect(stdout).toBe(`${JSON.stringify({ seed: 5, ...asJson(reportOn(shortSet, results)) }, null, 2)}\n`);
  expect(JSON.parse(stdout)).toMatchObject({ games: 12, winShare: [expect.any(Number), expect.any(Number)] });
});
