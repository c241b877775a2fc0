import { expect, test } from "vitest";
import { seededRandom } from "../../rules/bots";
import { NO_ORDERS } from "../../rules/orders";
import { seedOf } from "../../rules/testing/layout";
import { shortSet } from "../../rules/testing/short-set";
import { folderWith } from "../../scripts/testing/folder";
import { npmRun } from "../../tools/testing/run";
import { Day } from "./day";
import { playByVisits } from "./play";
import { asText } from "./print";
import { reportOn } from "./report";
import { playTrial, seriesFor } from "./trial";

test("a person looks in four times a day, between 08:00 and 23:00 of their own time", () => {
  const taipei = new Day(8, seededRandom(1));
  const looks = [];
  // 16:00 UTC is their midnight.
  for (let look = taipei.nextLook(16); look < 16 + 10 * 24; look = taipei.nextLook(look + 1e-6)) looks.push(look);
  expect(looks).toHaveLength(40);
  expect(looks.map((look) => (look + 8) % 24).filter((hour) => hour < 8 || hour > 23)).toEqual([]);
});

test("eight waking hours from 20:00 in Berlin end at 13:00 the next day", () => {
  expect(new Day(1, seededRandom(1)).afterWaking(19, 8)).toBe(24 + 12);
});

function play(style, looks = 4) {
  const people = [8, 1].map((home) => ({
    day: new Day(home, seededRandom(home), looks),
    random: seededRandom(home),
    ...style,
  }));
  return playByVisits(shortSet, seedOf(1), people, 0);
}

test("a visit lasts until somebody else is asked, and plans save visits", () => {
  const live = play({ orders: null, plans: false });
  expect(live.visits.slice(0, 2).map(({ cause }) => cause)).toEqual(["keepCharacter", "keepCharacter"]);
  expect(live.visits.filter(({ seat }, at) => seat === live.visits[at - 1]?.seat)).toEqual([]);
  const planned = play({ orders: NO_ORDERS, plans: true });
  const rate = ({ visits, table }) => visits.length / table.state.round;
  expect(rate(planned)).toBeLessThan(rate(live));
});

test("the moments of people who seldom look in run out, and the game still ends", () => {
  const { missed, table } = play({ orders: { ...NO_ORDERS, bluff: true }, plans: true }, 0.25);
  expect(missed).toBeGreaterThan(0);
  expect(table.state.phase).toBe("over");
});

test("visits are divided by all players' rounds, and the planner's wins by the decided games", () => {
  const count = (rounds, causes, days) => ({ rounds, causes, days, missed: 0 });
  const trial = (planned, plannerWon) => ({
    planned,
    unplanned: count(1, Array(16).fill("reset"), 30),
    plannerWon,
    winner: 0,
  });
  const report = reportOn(1, [
    trial(count(1, ["reset", "fight", "reset"], 5), true),
    trial(count(2, ["reset", "reset"], 9), false),
    trial(count(2, ["reset", "reset", "reset", "reset", "fight"], 20), null),
  ]);
  expect(report).toMatchObject({
    visitsPerPlayerRound: 0.5,
    visitsPerPlayerRoundUnplanned: 4,
    visitsByCause: { reset: 0.4, fight: 0.1 },
    plannerWinShare: 0.5,
    decidedGames: 2,
    medianDays: 9,
  });
  expect(asText(report)).toMatch(/With plans and habits +0\.50/);
});

test("the command prints JSON alone, and a thread plays the same games as a plain loop", () => {
  const { root } = folderWith({ "short.json": JSON.stringify(shortSet.data) });
  const { status, stdout, stderr } = npmRun("bench:visits --games 2 --jobs 2 --set short.json --json".split(" "), root);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const trials = Array.from({ length: 2 }, (_, number) => playTrial(shortSet, seriesFor(1), number));
  expect(stdout).toBe(`${JSON.stringify(reportOn(1, trials), null, 2)}\n`);
});
