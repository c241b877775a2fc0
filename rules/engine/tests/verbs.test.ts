import { expect, test } from "vitest";
import {
  answer,
  breeze,
  cast,
  character,
  coin,
  combat,
  creature,
  crypt,
  drill,
  duel,
  EXPEL,
  foe,
  gem,
  grove,
  HEROES,
  heath,
  inRuins,
  instant,
  key,
  knight,
  LOSE_TURN,
  MOVE,
  mage,
  marsh,
  meeting,
  mission,
  monk,
  ogre,
  on,
  scene,
  scout,
  speed,
  wolf,
} from "../../testing";

const rival = { pick: "rival" };

test("draw takes advantages from the top of the deck", () => {
  expect(cast([{ do: "draw", count: 2 }], { decks: { advantage: [coin, gem, key] } }).ana.hand).toEqual([coin, gem]);
});

test("recruit takes the top character, or nobody from an empty deck", () => {
  expect(cast([{ do: "recruit" }], { decks: { character: [monk, mage] } }).ana.party).toEqual([HEROES[0], monk]);
  expect(cast([{ do: "recruit" }]).ana.party).toEqual([HEROES[0]]);
});

test("discard lets its subject pick exactly that many", () => {
  const { ana } = cast([{ do: "discard", count: 2 }], { ana: { hand: [coin, gem, key] } });
  expect(ana.prompt).toMatchObject({ min: 2, max: 2 });
  ana.discards(coin, key);
  expect(ana.hand).toEqual([gem]);
});

test.each([[[]], [[coin]], [[coin, gem]]])("discarding 2 from %j takes what there is, unasked", (hand) => {
  const table = cast([{ do: "discard", count: 2 }], { ana: { hand } });
  expect([table.ana.hand, table.discards.advantage]).toEqual([[], [...hand, table.card]]);
});

test("a random discard can leave any card", () => {
  const effects = [{ do: "discard", count: 2, random: true }];
  const left = Array.from(
    { length: 15 },
    (_, seed) => cast(effects, { seed, ana: { hand: [coin, gem, key] } }).ana.hand,
  );
  expect(new Set(left.map(String))).toEqual(new Set([coin, gem, key]));
});

test("steal takes from the target, and nothing from an empty hand", () => {
  const theft = { do: "steal", from: "target" };
  const { ana, bo } = cast([theft, theft], { target: rival, bo: { hand: [coin] } });
  expect([ana.hand, bo.hand]).toEqual([[coin], []]);
});

test.each([
  ["the opponent", instant("snatch", "combat", [{ do: "steal", from: "opponent" }])],
  ["them", answer("snatch", "attack", [{ do: "steal", from: "them" }])],
])("steal takes from %s", (_, card) => {
  const { bo } = duel({ ana: { hand: [coin] }, bo: { hand: [card] }, cy: { hand: [gem] }, dice: [1, 1] });
  bo.plays(card);
  expect(bo.hand).toEqual([coin]);
});

test("reclaim takes a chosen discard, but not one of this phase", () => {
  const effects = [{ do: "discard", count: 2 }, { do: "reclaim" }];
  const table = cast(effects, { ana: { hand: [coin, gem] }, discards: { advantage: [gem, key] } });
  expect(table.ana.may("pickCard")).toEqual([gem, key]);
  table.ana.picks(gem);
  expect([table.ana.hand, table.discards.advantage]).toEqual([[gem], [key, coin, gem, table.card]]);
});

test("reclaim does nothing with no discards", () => {
  expect(cast([{ do: "reclaim" }]).ana.hand).toEqual([]);
});

test("a boost for the round outlasts its fight", () => {
  const fury = instant("fury", "combat", [combat(2, "round")]);
  const { ana } = meeting([wolf], { ana: { hand: [fury] }, dice: [1, 1] });
  ana.plays(fury);
  expect(ana.combat).toBe(5);
});

test("a boost for the next round counts then, turn order included, and no longer", () => {
  const table = cast([on("rivals", speed(2, "nextRound"))], { from: "reset", dice: [1] });
  expect(table.bo.speed).toBe(4);
  table.ana.rests();
  table.bo.rests();
  expect([table.bo.speed, table.order]).toEqual([4 + 2 + 2, ["bo", "ana"]]);
  table.bo.movesTo(marsh);
  table.ana.rests();
  expect(table.bo.speed).toBe(4);
});

const foesOf = (table) => table.told("fightDecided").map(({ scores }) => scores[1].value);
const weaken = [{ do: "foe", amount: -5 }];

test.each([
  ["being met", answer("weaken", "encounter", weaken)],
  ["being fought", instant("weaken", "combat", weaken)],
])("foe changes the creature %s, never below 0, and not the next", (_, card) => {
  const table = meeting([wolf, wolf], { ana: { hand: [card] }, dice: [1, 1, 1, 1] });
  table.ana.plays(card);
  expect(foesOf(table)).toEqual([0, 3]);
});

test("foe changes each foe of the attempt that is beginning", () => {
  const card = answer("weaken", "attempt", weaken);
  const hunt = mission("hunt", { steps: [inRuins(foe(6), foe(7))] });
  const table = meeting([], { ana: { in: crypt, missions: [hunt], hand: [card] }, dice: [1, 1, 1, 1] });
  table.ana.does(`attempt ${hunt}`, `play ${card}`, "pass");
  expect(foesOf(table)).toEqual([1, 2]);
});

test("foe does nothing to a party", () => {
  const card = instant("weaken", "combat", weaken);
  const table = duel({ ana: { hand: [card] }, dice: [1, 1] });
  table.ana.plays(card);
  expect(foesOf(table)).toEqual([3]);
});

const party = [scout, knight, monk];
const FATES = {
  exhaust: (player) => player.exhausted,
  ready: (player) => party.filter((card) => !player.exhausted.includes(card)),
  nullify: (player) => player.nullified,
  kill: (player) => party.filter((card) => !player.party.includes(card)),
};
const WHICH = [
  ["one", [monk], [monk]],
  ["all", [], party],
  ["strongest", [], [knight]],
  ["target", [scout], [scout]],
];

test.each(Object.keys(FATES).flatMap((fate) => WHICH.map((row) => [fate, ...row])))(
  "%s befalls: %s",
  (fate, which, picks, struck) => {
    const { ana } = cast([{ do: fate, which }], {
      target: which === "target" ? { pick: "character", of: "yours" } : undefined,
      ana: { party, exhausted: fate === "ready" ? party : [] },
      decks: { character: [mage] },
    });
    ana.picks(...picks);
    expect(FATES[fate](ana)).toEqual(struck);
  },
);

test.each(["exhaust", "nullify", "kill"])("%s befalls the character whose ability it is", (fate) => {
  const martyr = character("martyr", { abilities: [{ timing: "reset", effects: [{ do: fate, which: "self" }] }] });
  const table = scene({ turn: "reset", ana: { party: [scout, martyr] } });
  table.ana.uses(martyr);
  expect(table.told("characterFate")).toMatchObject([{ card: martyr, fate }]);
});

test("a fate passes over the characters that it would not change", () => {
  const ana = { party, exhausted: [knight] };
  expect(cast([{ do: "exhaust", which: "one" }], { ana }).ana.may("pickCard")).toEqual([scout, monk]);
  expect(cast([{ do: "exhaust", which: "strongest" }], { ana }).ana.exhausted).toEqual([knight, monk]);
  expect(cast([{ do: "ready", which: "one" }]).told("characterFate")).toEqual([]);
});

test("expel puts a party in no area, and does nothing to one that is in none", () => {
  const table = cast([EXPEL, EXPEL], { ana: { in: marsh } });
  expect([table.ana.area, table.told("expelled").length]).toEqual([null, 1]);
});

test("loseTurn ends the turn that it is played in, once the card has resolved", () => {
  const table = cast([LOSE_TURN, combat(1)], { ana: { hand: [drill] } });
  expect([table.ana.open.lostTurn, table.ana.combat, table.waiting]).toEqual([true, 4, {}]);
});

test("move goes to the target, or to another area of the subject's choice if there is one", () => {
  const layout = { ana: { in: marsh }, areas: [heath, grove] };
  const aimed = cast([{ do: "move", to: "target" }], { ...layout, target: { pick: "area" } });
  aimed.ana.picks(grove);
  expect(aimed.ana.area).toBe(grove);
  expect(cast([MOVE], layout).ana.may("pickArea")).toEqual([heath, grove]);
  expect(cast([MOVE], { ana: { in: marsh } }).ana.area).toBe(marsh);
});

test("encounters are met in an area, and not outside one", () => {
  const decks = { encounter: [breeze, breeze, breeze] };
  const meet = (where) => cast([{ do: "encounters", count: 2 }], { ana: { in: where }, decks });
  expect([meet(marsh).ana.speed, meet(undefined).open.deckSizes.encounter]).toEqual([7, 3]);
});

test.each([
  [[2, 1], marsh],
  [[1, 1], null],
])("fight sets a creature with no card, and losing expels: %j", (dice, end) => {
  const table = cast([foe(4)], { ana: { in: marsh }, dice });
  expect([foesOf(table), table.ana.area, table.discards.encounter]).toEqual([[4], end, []]);
});

test("scout shows face-down guardians to its player alone", () => {
  const guardians = { [marsh]: wolf, [heath]: ogre };
  const scouted = (player) => player.view.table.secrets[player.seat].scouted.map(({ card }) => card);
  const one = cast([{ do: "scout", at: "target" }], { guardians, target: { pick: "area" } });
  one.ana.picks(heath);
  expect(scouted(one.ana)).toEqual([ogre]);
  const all = cast([{ do: "scout", at: "all" }], { guardians });
  expect(scouted(all.ana)).toEqual([wolf, ogre]);
  expect(JSON.stringify([all.bo.view, all.bo.saw()])).not.toMatch(/wolf|ogre/);
});

test.each([
  ["beaten", [1, 1], 6],
  ["lost to", [1, 2], 4],
])("a creature's own text follows when it is %s", (_, dice, left) => {
  const boar = creature("boar", 3, { onWin: [speed(1)], onLoss: [speed(-1)] });
  expect(meeting([boar], { dice }).ana.speed).toBe(left);
});
