import { afterEach, expect, test, vi } from "vitest";
import { loadCardSet } from "../cards/parse";
import { defaultSet } from "../cards/sets";
import { goalFor } from "./goal";
import { forecastPrompt } from "./prompt";
import { laidOut } from "./testing/tables";
import { World } from "./world";

const { data } = defaultSet;
const party = ["kite-lancer", "rain-witch", "lookout"];
const strong = ["old-ballast", "anchor-smith", "harpooner", "falconer"];
const noFigure = { win: 0, lose: 0, unknown: 1, helps: [] };
afterEach(() => vi.restoreAllMocks());

function nestedRolls(depth: number) {
  if (depth === 0) return { do: "boost", stat: "combat", amount: 1 };
  const effects = [nestedRolls(depth - 1), nestedRolls(depth - 1)];
  return { do: "roll", results: [2, 4, 6].map((upTo) => ({ upTo, effects })) };
}

test("a count that is too long gives no figure, and leaves the others theirs", () => {
  const encounters = data.encounters.map((card) =>
    card.id === "hot-spring" ? { ...card, effects: [nestedRolls(4)] } : card,
  );
  const guardians = { undertown: "hot-spring", "wreckers-roost": "winch-crab" };
  const set = loadCardSet({ ...data, encounters });
  const { sight } = laidOut({ set, from: "movement", ana: { party }, guardians, scouted: Object.keys(guardians) });
  const { options } = forecastPrompt(sight);
  expect(options.get("move:undertown")).toMatchObject(noFigure);
  expect(options.get("move:wreckers-roost")).toMatchObject({ win: expect.closeTo(21 / 36), unknown: 0 });
});

test("however many counts are too long, a view takes no more work than a few of them", () => {
  const isLong = ({ timing, target }) => timing === "combat" && !target;
  const advantages = data.advantages.map((card) =>
    isLong(card) ? { ...card, type: "plot", effects: [nestedRolls(4)] } : card,
  );
  const set = loadCardSet({ ...data, advantages });
  const cards = advantages.filter(isLong).map(({ id }) => id);
  const fork = vi.spyOn(World.prototype, "fork");
  const [one, five] = [1, 5].map((size) => {
    const ana = { party, in: "undertown", hand: cards.slice(0, size) };
    const { sight } = laidOut({ set, from: "interaction", ana, bo: { in: "undertown" } });
    fork.mockClear();
    expect(forecastPrompt(sight).options.get("attack:1").unknown).toBe(0);
    return fork.mock.calls.length;
  });
  expect(five).toBeLessThan(2.5 * one);
});

test("three draws from hundreds of different encounters give no figure, even if they all end alike", () => {
  const crate = data.encounters.find(({ id }) => id === "floating-crate");
  const encounters = Array.from({ length: 300 }, (_, at) => ({ ...crate, id: `crate-${at}` }));
  const ana = { party: strong, in: "bamboo-deep", missions: ["the-lost-flock"] };
  const { sight } = laidOut({ set: loadCardSet({ ...data, encounters }), from: "movement", ana });
  expect(goalFor(sight).odds).toMatchObject(noFigure);
});

const drawingSteps = data.missions.flatMap(({ id, steps }) =>
  steps.flatMap(({ at, tasks }, passed) => (tasks.some((task) => task.do === "encounters") ? { id, at, passed } : [])),
);

test.each(drawingSteps)("the encounters of $id are not too long to count, at any level", ({ id, at, passed }) => {
  const fitting = data.areas.filter(({ kinds, rewards }) => rewards.mission && at.some((it) => kinds.includes(it)));
  const [area, other] = fitting.sort((a, b) => b.level - a.level);
  const begun = [{ card: id, passedAt: Array(passed).fill(other.id) }];
  const ana = { party: strong, in: area.id, begun };
  const { sight } = laidOut({ from: "exploration", dice: [1], ana });
  expect(forecastPrompt(sight).options.get(`attempt:${id}`).unknown).toBeLessThan(0.25);
});
