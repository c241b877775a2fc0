import { expect, test } from "vitest";
import {
  area,
  character,
  coin,
  errand,
  gem,
  HEROES,
  key,
  knight,
  legend,
  mage,
  map,
  market,
  marsh,
  monk,
  organization,
  rope,
  scene,
  scout,
  squire,
  thief,
  titan,
} from "../../testing";

/** Ana begins an offer to Bo. */
function haggling({ ana, bo, ...layout }) {
  const table = scene({ turn: "interaction", ana: { in: market, ...ana }, bo: { in: market, ...bo }, ...layout });
  table.ana.does("trade bo");
  return table;
}

const FULL_HAND = [key, key, key, key, key];

test("R6.4 each party must be in an area with the trade symbol, not necessarily the same", () => {
  const port = area("port", { trade: true });
  const layout = { turn: "interaction", bo: { in: port }, cy: { in: marsh }, di: { in: market }, ed: {} };
  expect(scene({ ...layout, ana: { in: market, hand: [coin] } }).ana.may("trade")).toEqual(["bo", "di"]);
  expect(scene({ ...layout, ana: { in: marsh, hand: [coin] } }).ana.may("trade")).toEqual([]);
});

test("R6.5 advantages in hand and characters can be traded, but no legend, mission or card in play", () => {
  const { ana } = haggling({
    ana: { party: [scout, titan], hand: [coin], missions: [errand], organization: organization("guild") },
    bo: { party: [monk, legend("giant")], hand: [gem] },
  });
  expect([ana.may("give"), ana.may("request")]).toEqual([
    [coin, scout],
    ["request", monk],
  ]);
});

test("R6.5 an offer gives named cards, and asks for named characters and advantages of the partner's choice", () => {
  const { ana, bo } = haggling({
    ana: { party: [scout, mage], hand: [coin, key] },
    bo: { party: [monk], hand: [gem, map, rope] },
  });
  ana.does(`give ${coin}`, `give ${scout}`, `request ${monk}`, "request", "request", "send");
  expect(bo.offered).toEqual(["accept", "pass"]);
  bo.does("accept", `give ${rope}`, `give ${gem}`);
  expect([ana.party, ana.hand, bo.party, bo.hand]).toEqual([[mage, monk], [key, rope, gem], [scout], [map, coin]]);
});

test("R6.5 it must move at least one card, and cannot ask for more than the partner has", () => {
  const { ana } = haggling({ bo: { hand: [gem] } });
  expect(ana.may("send")).toEqual([]);
  ana.does("request");
  expect([ana.may("send"), ana.offered.includes("request")]).toEqual([["send"], false]);
});

test.each([
  ["leaves the proposer no character", {}, {}, `give ${HEROES[0]}`, `request ${HEROES[1]}`],
  ["leaves the partner no character", {}, {}, `request ${HEROES[1]}`, `give ${HEROES[0]}`],
  [
    "gives the proposer a fifth character",
    { party: [scout, monk, mage, thief] },
    { party: [knight, squire] },
    `request ${knight}`,
    `give ${monk}`,
  ],
  [
    "gives the partner a fifth character",
    { party: [knight, squire] },
    { party: [scout, monk, mage, thief] },
    `give ${knight}`,
    `request ${monk}`,
  ],
  ["gives the proposer a sixth advantage", { hand: FULL_HAND }, { hand: [gem] }, "request", `give ${key}`],
  ["gives the partner a sixth advantage", { hand: [gem] }, { hand: FULL_HAND }, `give ${gem}`, "request"],
])("R6.5 an offer that %s cannot be sent until it is balanced", (_, own, partner, tooMuch, balance) => {
  const { ana } = haggling({ ana: own, bo: partner });
  ana.does(tooMuch);
  expect(ana.may("send")).toEqual([]);
  ana.does(balance);
  expect(ana.may("send")).toEqual(["send"]);
});

test.each([
  ["accept", [coin]],
  ["pass", []],
])("R6.5 whatever the answer (%s), the proposer's action is spent and the partner's is not", (reply, gained) => {
  const table = haggling({ from: "interaction", ana: { hand: [coin] } });
  table.ana.does(`give ${coin}`, "send");
  table.bo.does(reply);
  expect([table.bo.hand, table.waiting]).toEqual([gained, { bo: "interaction" }]);
  expect(table.bo.offered).toEqual(["attack ana", "trade ana", "pass"]);
});

test("R6.5 characters stay exhausted or nullified", () => {
  const { ana, bo } = haggling({ ana: { party: [scout, monk, mage], exhausted: [monk], nullified: [mage] } });
  ana.does(`give ${monk}`, `give ${mage}`, "send");
  bo.does("accept");
  expect([bo.exhausted, bo.nullified]).toEqual([[monk], [mage]]);
});

test("R6.5 advantages are shown to the partner alone; others see who, the answer, characters and counts", () => {
  const { ana, bo, cy } = haggling({ ana: { party: [scout, monk], hand: [coin] }, bo: { hand: [gem] }, cy: {} });
  ana.does(`give ${coin}`, `give ${monk}`, "request", "send");
  expect(bo.prompt.question.offer).toMatchObject({ givenAdvantages: [coin], askedAdvantages: 1 });
  expect(JSON.stringify(cy.view)).not.toContain(coin);
  bo.does("accept");
  const moved = { givenCharacters: [monk], takenCharacters: [], givenCount: 1, takenCount: 1, advantages: null };
  expect(cy.saw()).toEqual([
    { type: "offered", seat: 0, to: 1, offer: null },
    { type: "traded", seat: 0, to: 1, ...moved },
  ]);
});

test("R6.5 others see that an offer was declined, and not what it was", () => {
  const { ana, bo, cy } = haggling({ ana: { hand: [coin] }, cy: {} });
  ana.does(`give ${coin}`, "send");
  bo.passes();
  expect(cy.saw()).toMatchObject([{ offer: null }, { type: "declined", seat: 1, from: 0 }]);
});

test("a card can be withdrawn from an offer, and backing out of one spends nothing", () => {
  const table = haggling({ ana: { hand: [coin, gem] }, bo: { hand: [key] } });
  table.ana.does(`give ${coin}`, "request", `give ${gem}`, `withdraw ${coin}`, "withdraw");
  expect(table.ana.prompt.question.offer).toMatchObject({ givenAdvantages: [gem], askedAdvantages: 0 });
  table.ana.does("back");
  expect([table.ana.offered, table.happenings]).toEqual([["attack bo", "trade bo", "pass"], []]);
});

test("a partner who began to accept can back out and decline", () => {
  const { ana, bo } = haggling({ bo: { hand: [gem, key, map] } });
  ana.does("request", "request", "send");
  bo.does("accept", `give ${gem}`, "back", "pass");
  expect([ana.hand, bo.hand]).toEqual([[], [gem, key, map]]);
});

test("R6.5 hand limits are read as they stand before the trade", () => {
  const sage = character("sage", { passives: [{ stat: "handLimit", amount: 1 }] });
  const { ana, bo } = haggling({ ana: { party: [sage, scout], hand: FULL_HAND }, bo: { hand: [gem] } });
  ana.does(`give ${sage}`, "request", "send");
  bo.does("accept");
  expect([ana.hand.length, ana.open.handLimit]).toEqual([6, 5]);
});
