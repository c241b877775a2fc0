import { expect, test } from "vitest";
import { simulateGame } from "../../rules/simulation";
import { folderWith } from "../../scripts/testing/folder";
import { readSetFile } from "../../server/sets/read";
import { npmRun } from "../testing/run";
import { faceOf } from "./face";

const { set: template } = await readSetFile("sets/template.json");

test("a set is found from where the user typed, and printed with its stats and die tables", () => {
  const { status, stdout } = npmRun(["cards", "template.json"], "sets");
  expect(status).toBe(0);
  expect(stdout).toContain("Archer [archer]\n  Combat 2 · Speed 2\n  Combat (exhaust): +2 Combat.\n");
  expect(stdout).toContain("Explore: an encounter on 1–3, nothing on 4–5, the special result on 6.");
});

test("a bad set prints its problems, and no cards", () => {
  const { root } = folderWith({ "bad.json": '{\n"format" 1 }' });
  expect(npmRun(["cards", "bad.json"], root)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^bad\.json, line 2: .*colon is missing.*\n$/),
  });
});

test("a card written in English can be read in Chinese", () => {
  expect(faceOf(template, "zh-Hant", template.card("stout-staff"))).toEqual({
    name: "Stout Staff",
    stats: "戰鬥 · 策略 · 共 4 張",
    lines: ["戰鬥力 +2。"],
    flavour: null,
  });
});

test("two can play the template, and win", () => {
  const series = { seed: 1, bots: ["normal", "normal"], rotate: false };
  const winners = [0, 1, 2].map((number) => simulateGame(template, series, number).winner);
  expect(winners.filter((winner) => winner !== null).length).toBeGreaterThan(0);
});
