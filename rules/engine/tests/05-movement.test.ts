import { expect, test } from "vitest";
import {
  answer,
  area,
  breeze,
  cast,
  coin,
  crypt,
  ESCAPE,
  EXPEL,
  gem,
  grove,
  heath,
  inRuins,
  instant,
  key,
  MOVE,
  mage,
  market,
  marsh,
  mission,
  ogre,
  rat,
  scene,
  tower,
  trap,
  wolf,
} from "../../testing";

test("R5.1 a player moves to any area in play, seeks or rests, and cannot pass", () => {
  const { ana } = scene({ turn: "movement", areas: [marsh, heath, grove], decks: { area: [crypt] } });
  expect(ana.offered).toEqual([`move ${marsh}`, `move ${heath}`, `move ${grove}`, "seek", "rest"]);
});

test.each([
  [`move ${heath}`, heath],
  ["seek", crypt],
  ["rest", null],
])("R5.1 exactly one action: %s ends the turn", (action, area) => {
  const table = scene({ from: "movement", ana: { in: marsh }, areas: [heath], decks: { area: [crypt] } });
  table.ana.does(action);
  expect([table.ana.area, table.waiting]).toEqual([area, { bo: "movement" }]);
});

test("R5.1 moving to the area one is in means staying there", () => {
  const vigil = mission("vigil", { route: "hold", steps: [inRuins(), inRuins()] });
  const table = scene({ turn: "movement", ana: { in: crypt, begun: [{ card: vigil, passedAt: [crypt] }] } });
  table.ana.movesTo(crypt);
  expect(table.story("stayed", "moved", "progressLost")).toEqual(["stayed"]);
  expect(table.ana.area).toBe(crypt);
});

function entering(guardian, layout?) {
  const table = scene({ turn: "movement", guardians: { [marsh]: guardian }, ...layout });
  table.ana.movesTo(marsh);
  return table;
}

test("R5.2 a guardian event is resolved and discarded", () => {
  const table = entering(breeze);
  expect([table.ana.speed, table.ana.area]).toEqual([6, marsh]);
  expect([table.guardianOf(marsh), table.discards.encounter]).toEqual([null, [breeze]]);
});

test("R5.2 a beaten guardian is discarded", () => {
  const table = entering(wolf, { dice: [2, 1] });
  expect([table.ana.area, table.guardianOf(marsh), table.discards.encounter]).toEqual([marsh, null, [wolf]]);
});

test("R5.2 otherwise the party is expelled, and the creature stays face up at its printed strength", () => {
  const weaken = instant("weaken", "combat", [{ do: "foe", amount: -2 }]);
  const table = entering(ogre, { from: "movement", ana: { hand: [weaken] }, dice: [1, 1, 1, 1] });
  table.ana.plays(weaken);
  expect([table.ana.area, table.open.areas[0].guardian.card]).toEqual([null, ogre]);
  table.bo.movesTo(marsh);
  expect(table.told("fightDecided").map(({ scores }) => scores[1].value)).toEqual([5, 7]);
});

test("R5.2 every entry counts, whatever caused it", () => {
  const table = cast([MOVE], { guardians: { [marsh]: wolf }, dice: [1, 2] });
  expect(table.story("moved", "met", "expelled")).toEqual(["moved", "met", "expelled"]);
});

test.each([
  ["as it is met", answer("bolt", "encounter", [ESCAPE]), []],
  ["before the dice", instant("flee", "combat", [ESCAPE]), []],
  ["after the dice", answer("duck", "roll", [ESCAPE]), [6, 1]],
])("R5.2 escaping a guardian %s leaves the party outside", (_, card, dice) => {
  const table = entering(wolf, { ana: { hand: [card] }, dice });
  table.ana.plays(card);
  expect([table.ana.area, table.guardianOf(marsh)]).toMatchObject([null, { card: wolf, faceUp: true }]);
});

test("R5.3 an expelled party is in no area, so it does not explore", () => {
  const table = entering(wolf, { from: "movement", dice: [1, 2] });
  expect(table.ana.area).toBeNull();
  table.bo.rests();
  expect([table.open.round, table.told("explored")]).toEqual([2, []]);
});

test("R5.4 the seeker leaves its area, takes the top area card, and enters under a new guardian", () => {
  const decks = { area: [crypt, tower], encounter: [wolf, rat] };
  const table = scene({ turn: "movement", ana: { in: marsh }, decks, dice: [1, 2] });
  table.ana.does("seek");
  expect([table.areas, table.ana.area, table.guardianOf(crypt).card]).toEqual([[marsh, crypt], null, wolf]);
  expect(table.state.decks).toMatchObject({ area: [tower], encounter: [rat] });
});

test("R5.4 the seeker may take any discarded area instead, which gets a guardian too", () => {
  const decks = { area: [grove], encounter: [breeze] };
  const table = scene({ turn: "movement", decks, discards: { area: [crypt, tower] } });
  expect(table.ana.may("seek")).toEqual(["seek", crypt, tower]);
  table.ana.does(`seek ${crypt}`);
  expect([table.ana.area, table.discards.area, table.told("met")]).toMatchObject([crypt, [tower], [{ card: breeze }]]);
});

test("R5.4 only one player may seek in a round", () => {
  const { ana, bo } = scene({
    from: "movement",
    decks: { area: [heath, tower] },
    discards: { area: [crypt] },
    dice: [1],
  });
  ana.does("seek");
  expect(bo.may("seek")).toEqual([]);
  bo.rests();
  expect(bo.may("seek")).toEqual(["seek", crypt]);
});

test("R5.4 seeking needs an area card to exist", () => {
  expect(scene({ turn: "movement" }).ana.may("seek")).toEqual([]);
});

const FOUR = [marsh, heath, grove, market];
const SIX = [...FOUR, tower, area("dunes")];

/** Ana seeks, and finds the crypt. */
function seeking(areas, layout?) {
  const table = scene({ turn: "movement", areas, decks: { area: [crypt], encounter: [breeze] }, ...layout });
  table.ana.does("seek");
  return table;
}

test("R5.5 below twice as many areas as players, nothing is discarded", () => {
  expect(seeking(FOUR.slice(1)).areas).toHaveLength(4);
  expect(seeking(SIX.slice(1), { cy: {} }).areas).toHaveLength(6);
});

test("R5.5 at that number the seeker must discard an old area, once the new is shown and before entering it", () => {
  const table = seeking(FOUR, { ana: { in: marsh } });
  expect(table.ana.offered).toEqual(FOUR.map((old) => `pickArea ${old}`));
  expect([table.ana.area, table.open.areas.at(-1)]).toMatchObject([null, { card: crypt, guardian: { card: null } }]);
  table.ana.picks(marsh);
  expect([table.areas, table.discards.area, table.ana.area]).toEqual([[heath, grove, market, crypt], [marsh], crypt]);
});

test("R5.5 an area with a guardian, face down or up, a trap or a party cannot be picked", () => {
  const table = seeking(SIX, {
    guardians: { [marsh]: wolf, [heath]: ogre },
    faceUp: [heath],
    traps: [[trap("pit", [EXPEL]), grove]],
    cy: { in: market },
  });
  expect(table.ana.may("pickArea")).toEqual(SIX.slice(4));
});

test("R5.5 above that number too, one seek discards one area", () => {
  const table = seeking(SIX);
  table.ana.picks(heath);
  expect([table.areas.length, table.waiting]).toEqual([6, {}]);
});

test("R5.6 another player may discard an advantage to save the area, which cannot be picked again", () => {
  const table = seeking(FOUR, { ana: { hand: [key] }, bo: { hand: [coin, gem] } });
  table.ana.picks(marsh);
  expect(table.waiting).toEqual({ bo: "saveArea" });
  table.bo.discards(gem);
  expect([table.bo.hand, table.discards.advantage]).toEqual([[coin], [gem]]);
  expect(table.ana.may("pickArea")).toEqual([heath, grove, market]);
  table.ana.picks(heath);
  table.bo.passes();
  expect(table.areas).toEqual([marsh, grove, market, crypt]);
});

test("R5.6 if several offer, only the first in turn order pays, whoever answered first", () => {
  const table = seeking(SIX, { order: ["ana", "cy", "bo"], bo: { hand: [coin] }, cy: { hand: [gem] } });
  table.ana.picks(marsh);
  table.bo.discards(coin);
  table.cy.discards(gem);
  expect([table.bo.hand, table.cy.hand, table.ana.asked]).toEqual([[coin], [], "discardArea"]);
});

test("R1.8 a party that has lost its turn can still save an area", () => {
  const table = seeking(FOUR, { bo: { hand: [coin], lostTurn: true } });
  table.ana.picks(marsh);
  expect(table.bo.may("discard")).toEqual([coin]);
});

test("R5.7 if no area can be discarded, the new one enters play all the same", () => {
  const table = seeking(FOUR, { guardians: Object.fromEntries(FOUR.map((old) => [old, wolf])) });
  expect([table.areas, table.ana.area]).toEqual([[...FOUR, crypt], crypt]);
});

test("R5.7 saved areas count as such", () => {
  const table = seeking(FOUR, { guardians: { [marsh]: wolf, [heath]: wolf }, bo: { hand: [coin, gem] } });
  table.ana.picks(grove);
  table.bo.discards(coin);
  table.bo.discards(gem);
  expect([table.areas, table.ana.area]).toEqual([[...FOUR, crypt], crypt]);
});

test("R5.8 a party that rests leaves its area, and has +2 Combat and +2 Speed during the next round only", () => {
  const { ana, bo } = scene({ from: "movement", ana: { in: marsh }, bo: { party: [mage] }, dice: [1] });
  ana.rests();
  expect([ana.area, ana.combat, ana.speed, ana.open.resting]).toEqual([null, 3, 5, true]);
  bo.rests();
  expect([ana.combat, ana.speed]).toEqual([5, 7]);
  ana.movesTo(marsh);
  bo.rests();
  expect([ana.combat, ana.speed]).toEqual([3, 5]);
});

test("R5.8 resting twice running does not stack", () => {
  const { ana, bo } = scene({ from: "movement" });
  for (const player of [ana, bo, ana]) player.rests();
  expect([ana.combat, ana.speed]).toEqual([5, 7]);
  bo.rests();
  expect([ana.combat, ana.speed]).toEqual([5, 7]);
});

test("R5.4 an area's gift goes to its seeker after the guardian, win or lose, and to nobody who merely enters", () => {
  const cache = area("cache", { onSeek: [{ do: "draw", count: 1 }] });
  const decks = { area: [cache], encounter: [wolf], advantage: [coin, gem] };
  const table = scene({ from: "movement", decks, dice: [1, 2, 6, 1, 1] });
  table.ana.does("seek");
  expect([table.ana.area, table.ana.hand, table.told("fightDecided").length]).toEqual([null, [coin], 1]);
  table.bo.does(`move ${cache}`);
  expect(table.state.decks.advantage).toEqual([gem]);
});
