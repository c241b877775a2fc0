import { expect, test } from "vitest";
import {
  answer,
  cast,
  character,
  coin,
  combat,
  duel,
  ESCAPE,
  EXPEL,
  event,
  heath,
  instant,
  knight,
  MOVE,
  marsh,
  meeting,
  monk,
  ogre,
  scene,
  scout,
  strike,
  wolf,
} from "../../testing";

const results = (table) => table.told("fightDecided").map(({ result }) => result);

test.each([
  [[1, 1], "won"],
  [[1, 3], "lost"],
  [[6, 6], "won"],
])("R9.1 each side adds a die to its Combat, and the higher total wins: 4 against 3 with %j", (dice, result) => {
  const scores = [
    { value: 4, die: dice[0] },
    { value: 3, die: dice[1] },
  ];
  expect(duel({ ana: { party: [knight] }, dice }).told("fightDecided")).toMatchObject([{ scores, result }]);
  expect(meeting([wolf], { ana: { party: [knight] }, dice }).told("fightDecided")).toMatchObject([{ scores, result }]);
});

test("R9.2 a party wins a tie against a creature", () => {
  const table = meeting([ogre], { dice: [5, 1] });
  expect([results(table), table.ana.area]).toEqual([["won"], marsh]);
});

test("R9.3 a tie between parties is a draw, and they cannot fight each other again this round", () => {
  const table = duel({ from: "interaction", bo: { hand: [coin] }, cy: { in: marsh }, dice: [2, 2] });
  expect([table.ana.area, table.bo.area, table.bo.hand]).toEqual([marsh, marsh, [coin]]);
  expect(table.bo.may("attack")).toEqual(["cy"]);
  table.bo.passes();
  expect(table.cy.may("attack")).toEqual(["ana", "bo"]);
});

test("R9.3 they can in the next round", () => {
  const table = duel({ from: "interaction", dice: [2, 2, 1, 1] });
  table.ana.movesTo(marsh);
  table.bo.movesTo(marsh);
  expect(table.ana.may("attack")).toEqual(["bo"]);
});

const pair = { party: [scout, monk] };

test.each([
  ["ana", [1, 6]],
  ["bo", [6, 1]],
])("R9.4 a party that loses by 5 picks a character, who dies and is discarded: %s", (loser, dice) => {
  const table = duel({ [loser]: pair, dice });
  expect(table[loser].offered).toEqual([`pickCard ${scout}`, `pickCard ${monk}`]);
  table[loser].picks(scout);
  expect([table[loser].party, table.discards.character]).toEqual([[monk], [scout]]);
});

test("R9.4 losing by 4 costs nobody, and losing by 9 only one", () => {
  expect(meeting([ogre], { ana: pair, dice: [1, 1] }).ana.party).toEqual([scout, monk]);
  const { ana } = meeting([ogre], { ana: pair, dice: [1, 6] });
  ana.picks(monk);
  expect([ana.party, ana.area]).toEqual([[scout], null]);
});

test.each([
  [2, false],
  [3, false],
  [4, true],
])("R9.5 Speed 5 and a die of %i, against 8, passes only if greater: %s", (die, passed) => {
  const table = cast([{ do: "check", over: 8, pass: [combat(1)], fail: [combat(-1)] }], { dice: [die] });
  expect([table.told("checked"), table.ana.combat]).toMatchObject([[{ passed }], passed ? 4 : 2]);
});

test("R9.6 combat cards are played in turns, attacker first, until both pass in a row", () => {
  const hand = [strike, strike, strike];
  const table = duel({ ana: { hand }, bo: { hand }, dice: [1, 1] });
  const play = `play ${strike}`;
  for (const [name, move] of [
    ["ana", "pass"],
    ["bo", play],
    ["ana", play],
    ["bo", "pass"],
    ["ana", play],
    ["bo", play],
    ["ana", "pass"],
    ["bo", "pass"],
  ]) {
    expect(table.waiting).toEqual({ [name]: "fight" });
    table[name].does(move);
  }
  expect(results(table)).toEqual(["drawn"]);
});

test("R9.6 against a creature, the party plays as many as it likes", () => {
  const table = meeting([ogre], { ana: { hand: [strike, strike, strike] }, dice: [1, 1] });
  table.ana.does(`play ${strike}`, `play ${strike}`, "pass");
  expect(results(table)).toEqual(["won"]);
});

test("R9.7 a fight runs: declaration, combat cards, both dice, comparison, death, theft, expulsion", () => {
  const table = duel({ ana: { hand: [strike] }, bo: { ...pair, hand: [coin] }, dice: [4, 1] });
  table.ana.plays(strike);
  table.bo.picks(monk);
  table.ana.does("steal");
  const steps = ["attacked", "played", "fightDecided", "characterFate", "stole", "expelled"];
  expect(table.story(...steps)).toEqual(steps);
});

const WAYS_OUT = { escapes: ESCAPE, "is expelled": EXPEL, "moves away": MOVE };
const POINTS = {
  "at the declaration": [(effect) => answer("out", "attack", [effect]), []],
  "by a combat card": [(effect) => instant("out", "combat", [effect]), []],
  "after the dice": [(effect) => answer("out", "roll", [effect]), [6, 1]],
};
const EXITS = ["ana", "bo"].flatMap((name) =>
  Object.keys(WAYS_OUT).flatMap((way) => Object.keys(POINTS).map((point) => [name, way, point])),
);

test.each(EXITS)("R9.7 if %s %s %s, there is no winner and the attack is spent", (name, way, point) => {
  const [write, dice] = POINTS[point];
  const card = write(WAYS_OUT[way]);
  const table = duel({ [name]: { hand: [card, coin] }, areas: [heath], dice });
  table[name].plays(card);
  expect([results(table), table.waiting, table[name].hand]).toEqual([[], {}, [coin]]);
  expect(table[name].area).toBe({ escapes: marsh, "is expelled": null, "moves away": heath }[way]);
  expect(table[name === "ana" ? "bo" : "ana"].area).toBe(marsh);
});

test("R9.7 once the totals are compared, it is too late to escape", () => {
  const flee = answer("flee", "death", [ESCAPE]);
  const { bo } = duel({ bo: { ...pair, hand: [flee] }, dice: [6, 1] });
  bo.picks(monk);
  bo.plays(flee);
  expect([bo.party, bo.area]).toEqual([[scout], null]);
});

test("R9.7 a loser that is carried off before the expulsion is not expelled from its new area", () => {
  const carry = answer("carry", "death", [MOVE]);
  const { bo } = duel({ areas: [heath], bo: { ...pair, hand: [carry] }, dice: [6, 1] });
  bo.picks(monk);
  bo.plays(carry);
  expect([bo.party, bo.area]).toEqual([[scout], heath]);
});

test("R9.7 leaving ends the fight at once, so what was played for it is no help against the next guardian", () => {
  const leap = instant("leap", "combat", [MOVE]);
  const table = duel({ ana: { hand: [strike, leap] }, guardians: { [heath]: wolf }, dice: [1, 2] });
  table.ana.does(`play ${strike}`, `play ${leap}`);
  expect([results(table), table.ana.area, table.bo.area]).toEqual([["lost"], null, marsh]);
});

test("R9.7 nor is a party that has left still fighting", () => {
  const duellist = character("duellist", { passives: [{ stat: "speed", amount: 5, when: { is: "fightingParty" } }] });
  const leap = instant("leap", "combat", [MOVE]);
  const ravine = event("ravine", [{ do: "check", over: 5, fail: [EXPEL] }]);
  const table = duel({ ana: { party: [duellist], hand: [leap] }, guardians: { [heath]: ravine }, dice: [1] });
  table.ana.plays(leap);
  expect(table.told("checked")).toMatchObject([{ score: { value: 1 } }]);
});

test("R9.7 a guardian stays when the party is moved off in mid-fight, and the party stays where it went", () => {
  const leap = instant("leap", "combat", [MOVE]);
  const table = scene({ turn: "movement", ana: { hand: [leap] }, areas: [heath], guardians: { [marsh]: ogre } });
  table.ana.does(`move ${marsh}`, `play ${leap}`);
  expect([table.ana.area, table.guardianOf(marsh).card, table.discards.encounter]).toEqual([heath, ogre, []]);
});
