import { expect, test } from "vitest";
import { canExtend, filledIn, raised, stepsOf, withOrder } from "./draft";

const NOTHING = { card: null, ability: null, area: null, character: null, seat: null, percent: null, unless: null };
const order = (verb, fields = {}) => ({ ...NOTHING, do: verb, text: verb, ...fields });
const [play, barn, well, draw] = [
  order("PLAY", { card: "map" }),
  order("MOVE", { area: "barn", unless: [] }),
  order("MOVE", { area: "well", unless: [] }),
  order("DRAW"),
];
const offered = [
  { kind: "RESET", round: 2, suggested: [], choices: [] },
  { kind: "MOVEMENT", round: 2, suggested: [barn], choices: [play, barn, well] },
  { kind: "REWARD", round: 2, suggested: [draw], choices: [draw] },
];
const planOf = (...steps) => ({ parts: [], steps: steps.map((step) => ({ round: 2, status: "PENDING", ...step })) });

test("a plan is carried on with suggestions, and keeps what was chosen or left to be asked", () => {
  const plan = planOf({ kind: "MOVEMENT", orders: [well] });
  expect(canExtend(offered, plan)).toBe(true);
  expect(filledIn(offered, plan)).toEqual({ "MOVEMENT 2": [well], "REWARD 2": [draw] });
  expect(canExtend(offered, planOf({ kind: "REWARD", orders: [] }))).toBe(false);
});

test("only what is still on offer is filed, with its conditions", () => {
  const careful = { ...barn, unless: ["TRAP"] };
  const draft = { "MOVEMENT 2": [order("MOVE", { area: "gone" }), careful], "REWARD 1": [draw] };
  expect(stepsOf(draft, offered)).toEqual([
    { kind: "MOVEMENT", round: 2, orders: [{ ...NOTHING, do: "MOVE", area: "barn", unless: ["TRAP"] }] },
  ]);
});

test("a destination picked again comes first and keeps its conditions, behind the cards to play", () => {
  const careful = { ...well, unless: ["TRAP"] };
  expect(withOrder([play, barn, careful], well)).toEqual([play, careful, barn]);
  expect(withOrder([play, barn], play)).toEqual([play, play, barn]);
});

test("an order is raised among its own sort only", () => {
  expect([0, 1, 2].map((index) => raised([play, barn, well], index))).toEqual([null, null, [play, well, barn]]);
});
