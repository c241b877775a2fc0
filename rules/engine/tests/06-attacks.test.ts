import { expect, test } from "vitest";
import {
  answer,
  coin,
  duel,
  gem,
  heath,
  key,
  knight,
  mage,
  market,
  marsh,
  monk,
  scene,
  scout,
  squire,
  thief,
  titan,
} from "../../testing";

test("R6.1 a player may attack, trade or pass", () => {
  const { ana } = scene({ turn: "interaction", ana: { in: market, hand: [coin] }, bo: { in: market } });
  expect(ana.offered).toEqual(["attack bo", "trade bo", "pass"]);
});

test("R6.1 an attack is the player's one action, with no trade or second attack after it", () => {
  const table = duel({ ana: { in: market }, bo: { in: market }, cy: { in: market, hand: [coin] }, dice: [2, 1] });
  expect([table.ana.area, table.waiting]).toEqual([market, {}]);
});

test("R6.2 an attack needs both parties in the same area, and being in no area is not that", () => {
  const layout = { turn: "interaction", bo: { in: heath }, cy: { in: marsh }, di: {} };
  expect(scene({ ...layout, ana: { in: marsh } }).ana.may("attack")).toEqual(["cy"]);
  expect(scene({ ...layout, ana: {} }).waiting).toEqual({});
});

test.each([
  [1, 1, true],
  [1, 2, true],
  [1, 3, false],
  [4, 3, true],
  [4, 2, false],
])("R6.2 a party of %i attacking one of %i: %s", (own, other, allowed) => {
  const { ana } = scene({
    turn: "interaction",
    ana: { in: marsh, party: [scout, monk, mage, thief].slice(0, own), nullified: [monk] },
    bo: { in: marsh, party: [knight, squire, titan].slice(0, other) },
  });
  expect(ana.offered.includes("attack bo")).toBe(allowed);
});

test("R6.2 sizes are checked only when the attack is declared", () => {
  const muster = answer("muster", "attack", [{ do: "recruit" }]);
  const table = duel({ bo: { party: [scout, monk], hand: [muster] }, decks: { character: [mage] }, dice: [1, 1] });
  table.bo.plays(muster);
  expect([table.bo.party.length, table.ana.area]).toEqual([3, null]);
});

test.each([
  ["ana", "bo", [2, 1]],
  ["bo", "ana", [1, 2]],
])("R6.3 the winner, %s, may take an advantage from the loser, who is expelled", (winner, loser, dice) => {
  const table = duel({ [loser]: { hand: [coin] }, dice });
  table[winner].does("steal");
  expect([table[winner].hand, table[winner].area]).toEqual([[coin], marsh]);
  expect([table[loser].hand, table[loser].area]).toEqual([[], null]);
});

test("R6.3 the advantage is a random one", () => {
  const taken = Array.from({ length: 15 }, (_, seed) => {
    const { ana } = duel({ seed, bo: { hand: [coin, gem, key] }, dice: [2, 1] });
    ana.does("steal");
    return ana.hand[0];
  });
  expect(new Set(taken)).toEqual(new Set([coin, gem, key]));
});

test("R6.3 the winner need not take one", () => {
  const { ana, bo } = duel({ bo: { hand: [coin] }, dice: [2, 1] });
  ana.passes();
  expect([bo.hand, bo.area]).toEqual([[coin], null]);
});

test("R6.3 a winner with a full hand takes nothing", () => {
  const table = duel({ ana: { hand: [gem, gem, gem, gem, gem] }, bo: { hand: [coin] }, dice: [2, 1] });
  expect([table.waiting, table.bo.hand, table.bo.area]).toEqual([{}, [coin], null]);
});
