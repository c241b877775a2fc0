import { expect, test } from "vitest";
import { logFor } from "../record/record";
import { answer, cast, combat, duel, ESCAPE, foe, knight, meeting, ogre, rat, speed, strike, wolf } from "../testing";
import { placeIn } from "./lines";
import { luckOf } from "./luck";
import { rollsIn } from "./rolls";

const luckAt = ({ record }, seat = 0) => luckOf(seat, rollsIn(placeIn(0, record)));
const eventAt = ({ record }, line) => logFor(record, "everything")[line].event;
const check = (over) => ({ do: "check", over });
const afterDice = (of, ...effects) => answer("answer", { on: "roll", of }, effects);
const REROLL = { do: "reroll", die: "own" };

// Ana has Combat 3 and Speed 5, and so has Bo but for Speed.

test("wins are set against the sum of the odds, with the furthest roll each way", () => {
  // 21 in 36 against an equal creature, 3 in 36 against one 4 stronger, and 4 in 6.
  const table = cast([foe(3), foe(7), check(7)], { dice: [2, 2, 6, 1, 2] });
  const luck = luckAt(table);
  expect(luck).toMatchObject({ rolls: 3, wins: 2, expectedWins: expect.closeTo(48 / 36), overturned: 0 });
  expect(luck.luckiest).toMatchObject({ own: { value: 3, die: 6 }, against: { value: 7, die: 1 }, win: 3 / 36 });
  expect(luck.unluckiest).toMatchObject({ own: { value: 5, die: 2 }, against: { value: 7, die: null }, win: 4 / 6 });
  expect(eventAt(table, luck.luckiest.line)).toMatchObject({ type: "fightDecided", scores: [{ die: 6 }, { die: 1 }] });
  expect(eventAt(table, luck.unluckiest.line)).toMatchObject({ type: "checked", passed: false });
  expect(luckAt(table, 1)).toMatchObject({ rolls: 0, wins: 0, verdict: "even", luckiest: null, unluckiest: null });
});

test.each([
  [[4, 4, 4, 4], 31 / 32, "veryLucky"],
  [[4, 4, 4, 3], 13 / 16, "lucky"],
  [[4, 4, 3, 3], 1 / 2, "even"],
  [[4, 3, 3, 3], 3 / 16, "unlucky"],
  [[3, 3, 3, 3], 1 / 32, "veryUnlucky"],
])("four even checks that roll %j rank at %d, which is %s", (dice, percentile, verdict) => {
  const table = cast([check(8), check(8), check(8), check(8)], { dice });
  expect(luckAt(table)).toMatchObject({ percentile: expect.closeTo(percentile, 9), verdict });
});

test("a roll that could go only one way is left out", () => {
  const table = cast([check(5), check(11)], { dice: [1, 6] });
  expect(table.told("checked").map(({ odds }) => odds)).toEqual([1, 0]);
  expect(luckAt(table).rolls).toBe(0);
});

test.each([
  [[3, 2], 1, 57 / 72],
  [[2, 2], 0.5, 1 / 2],
  [[2, 3], 0, 15 / 72],
])("an even duel that rolls %j is %d of a win for the attacker, and the rest for the defender", (dice, wins, rank) => {
  const table = duel({ dice });
  const even = { rolls: 1, expectedWins: expect.closeTo(0.5) };
  expect(luckAt(table, 0)).toMatchObject({ ...even, wins, percentile: expect.closeTo(rank, 9) });
  expect(luckAt(table, 1)).toMatchObject({ ...even, wins: 1 - wins, percentile: expect.closeTo(1 - rank, 9) });
});

test("a defender's roll is told from their own side", () => {
  const table = duel({ bo: { party: [knight] }, dice: [5, 1] });
  expect(luckAt(table, 1).unluckiest).toMatchObject({
    rival: 0,
    own: { value: 4, die: 1 },
    against: { value: 3, die: 5 },
    win: 21 / 36,
    draw: 5 / 36,
    result: "lost",
    outcome: "lost",
  });
});

test.each([
  ["a reroll", REROLL, [6], "won"],
  ["a reroll of the other die", { do: "reroll", die: "opposing" }, [1], "won"],
  ["a bonus", combat(2), [], "won"],
  ["an escape", ESCAPE, [], null],
])("bad dice stay bad luck when %s saves the fight", (_, effect, more, outcome) => {
  const card = afterDice("fight", effect);
  const table = meeting([wolf], { ana: { hand: [card] }, dice: [2, 3, ...more] });
  table.ana.plays(card);
  const luck = luckAt(table);
  expect(luck).toMatchObject({ rolls: 1, wins: 0, expectedWins: 21 / 36, overturned: 1, luckiest: null });
  expect(luck.unluckiest).toMatchObject({ card: wolf, own: { value: 3, die: 2 }, result: "lost", outcome });
  expect(eventAt(table, luck.unluckiest.line).type).toBe(outcome ? "fightDecided" : "played");
});

test.each([
  ["a reroll", REROLL, [6]],
  ["a bonus", speed(3), []],
])("a bad die stays bad luck when %s saves the check", (_, effect, more) => {
  const card = afterDice("check", effect);
  const table = cast([check(8)], { ana: { hand: [card] }, dice: [1, ...more] });
  table.ana.plays(card);
  expect(luckAt(table)).toMatchObject({ wins: 0, expectedWins: 0.5, unluckiest: { outcome: "won" } });
});

test("a card played before the dice changes the odds", () => {
  const table = meeting([ogre], { ana: { hand: [strike] }, dice: [6, 1] });
  table.ana.plays(strike);
  expect(luckAt(table)).toMatchObject({ wins: 1, expectedWins: 10 / 36, overturned: 0 });
});

test("a roll made in answer to another keeps its own outcome, as does one after an escape", () => {
  const [gamble, flee] = [afterDice("check", check(10)), afterDice("fight", ESCAPE)];
  const nested = cast([check(7)], { ana: { hand: [gamble] }, dice: [1, 6] });
  nested.ana.plays(gamble);
  const fled = meeting([wolf, rat], { ana: { hand: [flee] }, dice: [1, 6, 3, 3] });
  fled.ana.plays(flee);
  const outcomes = ({ record }) => rollsIn(placeIn(0, record)).map(({ outcome }) => outcome);
  expect([outcomes(nested), outcomes(fled)]).toEqual([
    ["lost", "won"],
    [null, "won"],
  ]);
});
