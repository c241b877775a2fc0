import { expect, test } from "vitest";
import {
  bell,
  character,
  coin,
  combat,
  drill,
  faction,
  gem,
  grove,
  HEROES,
  heath,
  instant,
  key,
  knight,
  mage,
  map,
  marsh,
  meeting,
  monk,
  ogre,
  organization,
  porter,
  rope,
  scene,
  scout,
  speed,
  squire,
  thief,
  titan,
} from "../../testing";

test("R4.1 a round is Reset, Movement, Interaction, Exploration, each in turn order", () => {
  const table = scene({
    from: "newRound",
    ana: { party: [mage], in: grove, hand: [coin] },
    bo: { in: grove, hand: [gem] },
    dice: [1, 1],
  });
  for (const kind of ["reset", "movement", "interaction", "reward"]) {
    for (const name of ["bo", "ana"]) {
      expect(table.waiting).toEqual({ [name]: kind });
      table[name].does(kind === "movement" ? `move ${grove}` : "pass");
    }
  }
  expect([table.open.round, table.waiting]).toEqual([3, { bo: "reset" }]);
});

test("R4.2 Reset begins by readying every character, with no moment, not even for a roll-off", () => {
  const anyTime = instant("any-time", "interruption", [combat(1)]);
  const table = scene({
    from: "newRound",
    ana: { party: [scout], exhausted: [scout] },
    bo: { party: [thief, mage], exhausted: [thief, mage], hand: [anyTime] },
    dice: [1, 2],
  });
  expect([table.ana.exhausted, table.bo.exhausted, table.waiting]).toEqual([[], [], { bo: "reset" }]);
});

test("R4.2 effects end, characters recover and rest bonuses begin before the order is fixed", () => {
  const sprint = instant("sprint", "movement", [speed(9)]);
  const table = scene({
    from: "movement",
    ana: { party: [mage], hand: [sprint], in: marsh },
    bo: { party: [scout], nullified: [scout], in: heath },
    cy: { party: [thief] },
    dice: [1, 1],
  });
  table.ana.does(`play ${sprint}`, `move ${marsh}`);
  table.bo.movesTo(heath);
  table.cy.rests();
  expect(table.order).toEqual(["cy", "bo", "ana"]);
});

test("R4.3 turn order is by Speed, highest first, and later changes do not alter it", () => {
  const sprint = instant("sprint", "reset", [speed(9)]);
  const table = scene({ from: "newRound", ana: { party: [mage], hand: [sprint] }, cy: {} });
  table.ana.plays(sprint);
  expect([table.ana.speed, table.order, table.waiting]).toEqual([10, ["bo", "cy", "ana"], { bo: "movement" }]);
});

test("R4.3 tied players, and only they, roll off until they differ", () => {
  const table = scene({
    from: "newRound",
    ana: { party: [mage] },
    bo: { party: [squire] },
    cy: { party: [porter] },
    di: { party: [scout] },
    dice: [3, 2, 3, 5, 5, 1, 2],
  });
  expect(table.order).toEqual(["di", "cy", "ana", "bo"]);
});

const guild = organization("guild");
const crown = faction("crown");

test("R4.4 a player discards and plays any number of things, in any order, but never the last character", () => {
  const captain = character("captain", { abilities: [{ timing: "reset", effects: [combat(1)] }] });
  const table = scene({
    turn: "reset",
    ana: { party: [captain, scout, monk], hand: [coin, drill, gem, key], organization: guild, faction: crown },
  });
  table.ana.does(`discard ${scout}`, `discard ${crown} in play`, `play ${drill}`, `discard ${coin}`, `use ${captain}`);
  table.ana.does(`discard ${captain}`, `discard ${guild} in play`, `discard ${gem}`);
  expect(table.discards).toMatchObject({ character: [scout, captain], advantage: [crown, drill, coin, guild, gem] });
  expect([table.ana.combat, table.ana.offered]).toEqual([4, [`discard ${key}`, "pass"]]);
});

test("R4.4 an organization in play and its copy in hand are discarded separately", () => {
  const { ana } = scene({ turn: "reset", ana: { hand: [guild], organization: guild } });
  ana.discards(guild);
  expect([ana.hand, ana.open.organization]).toEqual([[], guild]);
});

test("R4.4 nothing is discarded at will outside Reset", () => {
  expect(scene({ turn: "movement", ana: { party: [scout, monk], hand: [coin] } }).ana.may("discard")).toEqual([]);
});

test("R4.5 a legend cannot be discarded in Reset", () => {
  expect(scene({ turn: "reset", ana: { party: [titan, scout] } }).ana.may("discard")).toEqual([scout]);
});

test("R4.5 a legend can die", () => {
  const { ana } = meeting([ogre], { ana: { party: [titan, scout] }, dice: [1, 6] });
  ana.picks(titan);
  expect(ana.party).toEqual([scout]);
});

/** Ana has plenty, and discards these on her Reset turn. */
function castingOff(cards, layout?) {
  const ana = { party: [scout, monk, mage, thief], hand: [coin, gem, key, map], organization: guild };
  const table = scene({ from: "reset", until: "movement", ana, ...layout });
  table.ana.does(...cards.map((card) => `discard ${card}`), "pass");
  return table;
}

test("R4.6 the player with the fewest characters may hire one discarded character", () => {
  const table = castingOff([monk, mage]);
  expect(table.bo.may("pickCard")).toEqual([monk, mage]);
  table.bo.picks(monk);
  expect([table.bo.party, table.discards.character, table.waiting]).toEqual([[HEROES[1], monk], [mage], {}]);
});

test("R4.7 the player with the fewest advantages in hand may take one discarded advantage", () => {
  const table = castingOff([coin, `${guild} in play`], { bo: { faction: crown }, cy: { hand: [rope] } });
  table.bo.passes();
  table.cy.passes();
  expect(table.bo.may("pickCard")).toEqual([coin, guild]);
  table.bo.picks(guild);
  expect([table.bo.hand, table.discards.advantage, table.waiting]).toEqual([[guild], [coin], {}]);
});

test("R4.6 and R4.7 can be declined, and the card then stays discarded", () => {
  const table = castingOff([monk, coin]);
  table.bo.does("pass", "pass");
  expect([table.discards, table.waiting]).toMatchObject([{ character: [monk], advantage: [coin] }, {}]);
});

test("R4.7 a hand at its limit takes nothing, though it is the smallest", () => {
  const vow = faction("vow", { passives: [{ stat: "handLimit", amount: -5 }] });
  const table = castingOff([coin], { bo: { faction: vow } });
  table.bo.passes();
  expect([table.waiting, table.bo.hand]).toEqual([{}, []]);
});

test("R4.8 one's own discards, older discards and played cards cannot be taken", () => {
  const table = castingOff([monk, coin], {
    bo: { party: [knight, squire], hand: [drill, rope] },
    discards: { character: [porter], advantage: [bell] },
  });
  table.bo.does(`discard ${squire}`, `discard ${rope}`, `play ${drill}`);
  expect(table.bo.may("pickCard")).toEqual([monk]);
  table.bo.passes();
  expect(table.bo.may("pickCard")).toEqual([coin]);
});

test("R4.8 what was discarded in last round's Reset cannot be taken", () => {
  const table = castingOff([monk], { until: undefined });
  table.bo.passes();
  table.ana.rests();
  table.bo.rests();
  table.ana.passes();
  expect(table.waiting).toEqual({ ana: "movement" });
});

test("R4.8 a replaced organization, a cost and a death are not discards under R4.4", () => {
  const effects = [{ do: "kill", which: "self" }];
  const martyr = character("martyr", { abilities: [{ timing: "reset", cost: "discard", effects }] });
  const order = organization("order");
  const ana = { party: [martyr, scout, monk], hand: [order, coin, gem], organization: guild };
  const table = scene({ from: "reset", until: "movement", ana });
  table.ana.does(`play ${order}`, `use ${martyr}`, `discard ${coin}`, "pass");
  expect([table.discards, table.waiting]).toMatchObject([{ character: [martyr], advantage: [guild, coin] }, {}]);
});

test("R4.8 on a tie for fewest nobody takes anything", () => {
  const table = castingOff([monk, coin], { cy: {} });
  expect([table.waiting, table.discards.character, table.discards.advantage]).toEqual([{}, [monk], [coin]]);
});

test("R4.8 pick-ups follow everyone's turn and are counted then, so the fastest party can have one", () => {
  const table = scene({ from: "reset", ana: { party: [scout, monk, mage] }, bo: { party: [thief, knight, squire] } });
  table.ana.does(`discard ${monk}`, `discard ${mage}`);
  table.bo.does(`discard ${knight}`, "pass");
  expect([table.waiting, table.ana.may("pickCard")]).toEqual([{ ana: "hire" }, [knight]]);
});
