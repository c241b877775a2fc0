import { expect, test } from "vitest";
import {
  area,
  breeze,
  cast,
  coin,
  combat,
  creature,
  ESCAPE,
  EXPEL,
  errand,
  event,
  gem,
  grove,
  heath,
  instant,
  key,
  knight,
  LOSE_TURN,
  legend,
  MOVE,
  mage,
  map,
  marsh,
  meeting,
  monk,
  ogre,
  rat,
  scene,
  scout,
  speed,
  strike,
  thief,
  titan,
  wolf,
} from "../../testing";

function exploring(where, { ana, ...layout } = {}) {
  return scene({ turn: "exploration", ana: { in: where, ...ana }, dice: [1], ...layout });
}

const met = (table) => table.told("met").map(({ card }) => card);

test.each([
  [1, 0, 3],
  [2, 1, 3],
  [3, 0, 8],
  [4, 3, 3],
  [5, 0, 3],
  [6, 2, 3],
])("R7.1 a roll of %i reads the area's table: %i encounters, or its special result", (die, count, strength) => {
  const fen = area("fen", { table: [0, 1, "special", 3, 0, 2], special: [combat(5)] });
  const table = exploring(fen, { decks: { encounter: [breeze, breeze, breeze, breeze] }, dice: [die] });
  expect([met(table).length, table.ana.combat]).toEqual([count, strength]);
});

test("R7.1 each party in an area rolls, once a round, and one in no area does not", () => {
  const table = scene({ from: "exploration", ana: { in: marsh }, bo: {}, cy: { in: heath }, dice: [1, 5] });
  expect(table.told("explored")).toMatchObject([
    { seat: 0, area: marsh, die: 1 },
    { seat: 2, area: heath, die: 5 },
  ]);
});

test("R7.1 the roll is not optional", () => {
  const anyTime = instant("any-time", "interruption", [combat(1)]);
  expect(exploring(marsh, { ana: { hand: [anyTime] }, dice: [] }).ana.offered).toEqual([`play ${anyTime}`, "explore"]);
});

test("R7.2 encounters are resolved one after another, and each is then discarded", () => {
  const table = meeting([wolf, breeze, rat], { ana: { hand: [strike] }, dice: [1, 1, 1, 1] });
  expect([met(table), table.open.deckSizes.encounter]).toEqual([[wolf], 2]);
  table.ana.does("pass", "pass");
  expect([table.discards.encounter, table.ana.area]).toEqual([[wolf, breeze, rat], marsh]);
});

test.each([
  ["is beaten, and so expelled", wolf, [1, 2], null],
  ["is expelled by an event", event("flood", [EXPEL]), [], null],
  ["is moved", event("gust", [MOVE]), [], heath],
  ["is moved away and back", event("eddy", [MOVE, MOVE]), [], grove],
  ["loses its turn", event("fog", [LOSE_TURN]), [], grove],
])("R7.2 once the party %s, the rest are discarded, with no further roll or reward", (_, first, dice, end) => {
  const table = meeting([first, breeze, ogre], { ana: { in: grove }, areas: [heath], dice });
  expect([met(table), table.discards.encounter]).toEqual([[first], [first, breeze, ogre]]);
  expect([table.ana.area, table.ana.speed, table.waiting]).toEqual([end, 5, {}]);
});

test("R7.2 a party that escapes a creature stays, and meets the rest", () => {
  const flee = instant("flee", "combat", [ESCAPE]);
  const table = meeting([ogre, breeze], { ana: { in: grove, hand: [flee] } });
  table.ana.plays(flee);
  expect([table.discards.encounter, table.ana.speed, table.ana.asked]).toEqual([[ogre, breeze], 6, "reward"]);
});

const meadow = area("meadow", { level: 2 });
const dragon = creature("dragon", 20, { level: 3 });
const quake = event("quake", [EXPEL], { level: 3 });

test("R7.3 an encounter above the area's level is discarded with no effect, and not replaced", () => {
  const gale = event("gale", [speed(2)], { level: 2 });
  const table = meeting([dragon, quake, gale], {
    ana: { in: meadow },
    decks: { encounter: [dragon, quake, gale, rat] },
  });
  expect([table.ana.area, table.ana.speed, table.discards.encounter]).toEqual([meadow, 7, [dragon, quake, gale]]);
  expect(table.state.decks.encounter).toEqual([rat]);
});

test.each([dragon, quake])("R7.3 this holds for a guardian too: %s", (guardian) => {
  const table = scene({ turn: "movement", guardians: { [meadow]: guardian }, decks: { encounter: [rat] } });
  table.ana.movesTo(meadow);
  expect([table.ana.area, table.guardianOf(meadow), table.discards.encounter]).toEqual([meadow, null, [guardian]]);
});

test.each([0, 4])("R7.3 levels run from 1 to 3, and %i is none", (level) => {
  expect(() => exploring(area("nowhere", { level }))).toThrow("field level");
  expect(() => meeting([creature("nothing", 1, { level })])).toThrow("field level");
});

test("R7.4 a party still in the area may choose one reward among those shown, or none", () => {
  const table = exploring(grove, { ana: { missions: [errand] }, decks: { character: [monk], advantage: [coin] } });
  expect(table.ana.offered).toEqual(["recruit", "draw", "pass"]);
  table.ana.does("recruit");
  expect([table.ana.hand, table.waiting]).toEqual([[], {}]);
});

test("R7.4 an area that shows no reward gives none", () => {
  expect(exploring(marsh, { decks: { character: [monk], advantage: [coin] } }).waiting).toEqual({});
});

test.each([
  [0, 2],
  [4, 5],
])("R7.5 the advantage reward draws the number shown, up to the limit: from %i to %i", (before, after) => {
  const hand = Array(before).fill(coin);
  const { ana } = exploring(grove, { ana: { hand }, decks: { advantage: [gem, key, map] } });
  ana.does("draw");
  expect(ana.hand).toHaveLength(after);
});

test("R7.5 a full hand is not offered it", () => {
  const { ana } = exploring(grove, { ana: { hand: Array(5).fill(coin) }, decks: { advantage: [gem] } });
  expect(ana.may("draw")).toEqual([]);
});

test("R7.6 the recruit reward draws a character", () => {
  const { ana } = exploring(grove, { ana: { party: [scout] }, decks: { character: [monk, mage] } });
  ana.does("recruit");
  expect([ana.party, ana.exhausted]).toEqual([[scout, monk], []]);
});

test("R7.6 a party of four is not offered it", () => {
  const { ana } = exploring(grove, { ana: { party: [scout, monk, mage, thief] }, decks: { character: [knight] } });
  expect(ana.may("recruit")).toEqual([]);
});

const giant = legend("giant");
const worthy = { party: [scout, monk, mage], hand: [coin, gem] };

test("R7.7 three ordinary characters may discard an advantage for the top legend instead", () => {
  const table = exploring(grove, { ana: worthy, decks: { legend: [titan, giant], character: [knight] } });
  expect(table.ana.may("recruit")).toEqual(["recruit"]);
  table.ana.does("legend", `discard ${gem}`);
  expect([table.ana.party, table.ana.hand, table.waiting]).toEqual([[scout, monk, mage, titan], [coin], {}]);
  expect([table.discards.advantage, table.state.decks.legend]).toEqual([[gem], [giant]]);
});

test.each([
  ["two characters", { party: [scout, monk] }, [titan]],
  ["four characters", { party: [scout, monk, mage, thief] }, [titan]],
  ["a legend among three", { party: [scout, monk, giant] }, [titan]],
  ["a legend beside three", { party: [scout, monk, mage, giant] }, [titan]],
  ["no advantage", { hand: [] }, [titan]],
  ["no recruit reward", { in: area("well", { rewards: { advantages: 1 } }) }, [titan]],
  ["an empty legend deck", {}, []],
])("R7.7 there is no legend with %s", (_, change, legends) => {
  expect(exploring(grove, { ana: { ...worthy, ...change }, decks: { legend: legends } }).ana.may("legend")).toEqual([]);
});

test("R7.7 a dead legend goes to the bottom of the legend deck", () => {
  const table = cast([{ do: "kill", which: "strongest" }], {
    ana: { party: [scout, titan] },
    decks: { legend: [giant] },
  });
  expect([table.state.decks.legend, table.discards.character]).toEqual([[giant, titan], []]);
});

test("R7.10 the special reward follows the area's own text", () => {
  const shrine = area("shrine", { rewards: { special: [combat(4)] } });
  const table = exploring(shrine);
  expect(table.ana.combat).toBe(3);
  table.ana.does("special");
  expect([table.ana.combat, table.waiting]).toEqual([7, {}]);
});
