import { expect, test } from "vitest";
import { answer, cast, coin, combat, duel, EXPEL, gem, HEROES, instant, marsh, on, speed } from "../../testing";

test("a sequence goes in order, and goes on after an effect that asks", () => {
  const { ana } = cast([{ do: "draw", count: 1 }, { do: "discard", count: 1 }, combat(1)], {
    ana: { hand: [coin] },
    decks: { advantage: [gem] },
  });
  expect([ana.may("discard"), ana.combat]).toEqual([[coin, gem], 3]);
  ana.discards(coin);
  expect(ana.combat).toBe(4);
});

test("if takes one branch, by the facts when it is reached", () => {
  const branch = { do: "if", when: { is: "inArea", kinds: ["wild"] }, effects: [combat(1)], otherwise: [speed(1)] };
  const { ana } = cast([branch, EXPEL, branch, { ...branch, otherwise: undefined }], { ana: { in: marsh } });
  expect([ana.combat, ana.speed]).toEqual([4, 6]);
});

test("choose asks its subject, who must take one branch", () => {
  const { ana, bo } = cast([on("rivals", { do: "choose", branches: [[combat(-1)], [speed(-1)]] })]);
  expect([ana.asked, bo.may("pass")]).toEqual([null, []]);
  bo.chooses([speed(-1)]);
  expect([bo.combat, bo.speed]).toEqual([3, 3]);
});

test.each([
  [1, 4],
  [2, 4],
  [3, 3],
  [5, 3],
  [6, 8],
])("roll reads a %i in its results", (die, strength) => {
  const results = [
    { upTo: 2, effects: [combat(1)] },
    { upTo: 5, effects: [] },
    { upTo: 6, effects: [combat(5)] },
  ];
  expect(cast([{ do: "roll", results }], { dice: [die] }).ana.combat).toBe(strength);
});

test("a check counts Speed that is gained after the die is rolled", () => {
  const dash = answer("dash", "roll", [speed(1)]);
  const { ana } = cast([{ do: "check", over: 6, pass: [combat(1)] }], { ana: { hand: [dash] }, dice: [1] });
  ana.plays(dash);
  expect(ana.combat).toBe(4);
});

const boosted = (table) => table.told("boosted").map(({ seat }) => ["ana", "bo", "cy", "di"][seat]);
const crowd = { ana: { in: marsh }, bo: { in: marsh }, cy: {}, di: { in: marsh }, order: ["ana", "di", "cy", "bo"] };

test.each([
  ["everyone", ["ana", "di", "cy", "bo"]],
  ["rivals", ["di", "cy", "bo"]],
  ["rivalsHere", ["di", "bo"]],
  ["opponent", []],
])("for %s goes in turn order", (who, names) => {
  expect(boosted(cast([on(who, combat(1))], crowd))).toEqual(names);
});

test("nobody is here with a party that is in no area", () => {
  expect(boosted(cast([on("rivalsHere", combat(1))]))).toEqual([]);
});

test.each([
  [{ pick: "rival" }, "cy"],
  [{ pick: "character", of: "rival" }, HEROES[2]],
])("for target is the rival, or the owner of the character: %j", (target, pick) => {
  const table = cast([on("target", combat(1))], { ...crowd, target });
  table.ana.picks(pick);
  expect(boosted(table)).toEqual(["cy"]);
});

test.each([
  ["ana", "bo"],
  ["bo", "ana"],
])("for %s, the opponent is %s", (name, opponent) => {
  const trip = instant("trip", "combat", [on("opponent", speed(-1))]);
  const table = duel({ [name]: { hand: [trip] }, dice: [1, 1] });
  table[name].plays(trip);
  expect(boosted(table)).toEqual([opponent]);
});

test.each([
  ["bo", "ana"],
  ["cy", "ana"],
  ["ana", "bo"],
])("when %s answers Ana's attack on Bo, 'them' is %s", (name, them) => {
  const glare = answer("glare", "attack", [on("them", speed(-1))]);
  const table = duel({ [name]: { hand: [glare] }, dice: [1, 1] });
  table[name].plays(glare);
  expect(boosted(table)).toEqual([them]);
});

test("combinators nest, and each party finishes before the next begins", () => {
  const ordeal = { do: "check", over: 6, fail: [{ do: "choose", branches: [[EXPEL], [combat(-2)]] }] };
  const table = cast([on("everyone", ordeal), speed(1)], { ana: { in: marsh }, cy: {}, dice: [1, 3, 3] });
  table.ana.chooses([EXPEL]);
  expect([table.waiting, table.ana.speed]).toEqual([{ cy: "branch" }, 5]);
  table.cy.chooses([combat(-2)]);
  expect([table.ana.area, table.ana.speed, table.bo.combat, table.cy.combat]).toEqual([null, 6, 3, 1]);
});
