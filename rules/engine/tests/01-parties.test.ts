import { expect, test } from "vitest";
import {
  breeze,
  cast,
  character,
  coin,
  combat,
  counter,
  drill,
  duel,
  EXPEL,
  gem,
  grove,
  HEROES,
  heath,
  instant,
  key,
  knight,
  LOSE_TURN,
  mage,
  map,
  market,
  marsh,
  monk,
  newGame,
  ogre,
  organization,
  scene,
  scout,
  speed,
  squire,
  strike,
  thief,
  titan,
  trap,
} from "../../testing";

test("R1.1 there are seven kinds of card", () => {
  const { set } = scene({ turn: "reset", ana: { party: [titan] } });
  const kinds = ["character", "legend", "area", "mission", "final", "advantage", "encounter"];
  expect(new Set(set.cards.map(({ kind }) => kind))).toEqual(new Set(kinds));
});

test.each([2, 3, 4, 5])("R1.1 %i can play", (players) => {
  expect(Object.keys(newGame({ players }).waiting)).toHaveLength(players);
});

test.each([0, 1, 6, 2.5])("R1.1 %d cannot play", (players) => {
  expect(() => newGame({ players })).toThrow("2 to 5 players");
});

test("R1.2 Combat and Speed are the sums over the characters, legends included, plus bonuses", () => {
  const guild = organization("guild", { passives: [{ stat: "speed", amount: 3 }] });
  const { ana } = cast([combat(2)], { ana: { party: [scout, monk, titan], organization: guild } });
  expect([ana.combat, ana.speed]).toEqual([1 + 2 + 6 + 2, 4 + 2 + 6 + 3]);
});

test("R1.2 a total is never below 0, and only the total is raised to it", () => {
  const { ana } = cast([combat(-9), speed(-9), speed(5)]);
  expect([ana.combat, ana.speed]).toEqual([0, 1]);
});

const rally = { timing: "reset", effects: [combat(1)] };

test("R1.3 an ability exhausts its character, who then activates nothing and pays for nothing", () => {
  const abilities = [{ ...rally, cost: "exhaust" }, rally, { ...rally, cost: "discard" }];
  const adept = character("adept", { skills: ["magic"], abilities });
  const hex = instant("hex", "reset", [combat(1)], { type: "magic" });
  const { ana } = scene({ turn: "reset", ana: { party: [adept], hand: [hex] } });
  expect([ana.may("use").length, ana.may("play")]).toEqual([3, [hex]]);
  ana.uses(adept);
  expect(ana.exhausted).toEqual([adept]);
  expect([ana.may("use"), ana.may("play")]).toEqual([[], []]);
});

test("R1.3 an exhausted character still counts, and its always-on abilities keep working", () => {
  const bard = character("bard", { combat: 2, speed: 3, passives: [{ stat: "combat", amount: 4 }] });
  const { ana } = scene({ turn: "reset", ana: { party: [bard], exhausted: [bard] } });
  expect([ana.combat, ana.speed]).toEqual([6, 3]);
});

test("R1.3 an ability that costs nothing works once a round", () => {
  const captain = character("captain", { abilities: [rally] });
  const { ana, bo } = scene({ from: "reset", ana: { party: [captain], hand: [coin] } });
  ana.uses(captain);
  expect([ana.may("use"), ana.exhausted]).toEqual([[], []]);
  ana.passes();
  ana.rests();
  bo.rests();
  expect(ana.may("use")).toEqual([captain]);
});

test("R1.3 each party's copy of an organization has its own once a round", () => {
  const guild = organization("guild", { abilities: [rally] });
  const { ana, bo } = scene({ from: "reset", ana: { organization: guild }, bo: { organization: guild } });
  ana.does(`use ${guild}`, "pass");
  expect(bo.may("use")).toEqual([guild]);
});

test("R1.3 a character that is traded does not get a second use", () => {
  const herald = character("herald", { abilities: [{ ...rally, timing: "interruption" }] });
  const { ana, bo } = scene({ from: "interaction", ana: { in: market, party: [herald, scout] }, bo: { in: market } });
  ana.does(`use ${herald}`, "trade bo", `give ${herald}`, "send");
  bo.does("accept");
  expect([bo.party, bo.may("use")]).toEqual([[HEROES[1], herald], []]);
});

test("R1.3 an ability that spends a card works as long as there are cards", () => {
  const smith = character("smith", { abilities: [{ ...rally, cost: "discard" }] });
  const table = scene({ turn: "reset", ana: { party: [smith, squire], hand: [coin, gem] } });
  table.ana.uses(smith, gem);
  table.ana.uses(smith);
  expect([table.ana.combat, table.ana.may("use"), table.discards.advantage]).toEqual([4, [], [gem, coin]]);
});

test.each(["exhaust", "discard"])("R1.3 an ability that readies works once a round, though it costs: %s", (cost) => {
  const effects = [{ do: "ready", which: "all" }];
  const healer = character("healer", { abilities: [{ timing: "reset", cost, effects }] });
  const { ana } = scene({ turn: "reset", ana: { party: [healer, monk], exhausted: [monk], hand: [coin, coin] } });
  ana.uses(healer);
  expect([ana.exhausted, ana.may("use")]).toEqual([[], []]);
});

test("R1.3 a character that was discarded exhausted joins its next party ready", () => {
  const { ana, bo } = scene({ from: "reset", ana: { party: [scout, monk, mage], exhausted: [monk] } });
  ana.discards(monk);
  ana.passes();
  bo.picks(monk);
  expect([bo.party, bo.exhausted]).toEqual([[HEROES[1], monk], []]);
});

test("R1.4 a nullified character has no abilities, adds nothing and pays for nothing", () => {
  const passives = [{ stat: "combat", amount: 4 }];
  const adept = character("adept", { combat: 5, speed: 5, skills: ["magic"], passives, abilities: [rally] });
  const hex = instant("hex", "reset", [combat(1)], { type: "magic" });
  const { ana } = scene({ turn: "reset", ana: { party: [adept, scout], nullified: [adept], hand: [hex] } });
  expect([ana.combat, ana.speed, ana.may("use"), ana.may("play")]).toEqual([1, 4, [], []]);
});

test("R1.4 a nullified character still counts toward party size", () => {
  const party = [scout, monk, mage, thief];
  const table = cast([{ do: "recruit" }], { ana: { party, nullified: [monk] }, decks: { character: [knight] } });
  expect(table.ana.party).toEqual(party);
});

test("R1.4 a nullified character stays so for the round, and recovers at the next Reset", () => {
  const { ana, bo } = scene({ from: "movement", ana: { party: [scout, monk], nullified: [monk] } });
  ana.rests();
  expect(ana.nullified).toEqual([monk]);
  bo.rests();
  expect(ana.nullified).toEqual([]);
});

test("R1.5 drawing stops at 5 advantages, with no drawing first and discarding down", () => {
  const table = cast([{ do: "draw", count: 3 }], {
    ana: { hand: [coin, coin, coin, coin] },
    decks: { advantage: [gem, key, map] },
  });
  expect(table.ana.hand).toEqual([coin, coin, coin, coin, gem]);
  expect([table.state.decks.advantage, table.discards.advantage]).toEqual([[key, map], [table.card]]);
});

test("R1.5 recruiting stops at 4 characters", () => {
  const table = cast([{ do: "recruit" }, { do: "recruit" }], {
    ana: { party: [scout, monk, mage] },
    decks: { character: [thief, knight] },
  });
  expect([table.ana.party, table.state.decks.character]).toEqual([[scout, monk, mage, thief], [knight]]);
});

test("R1.5 the limit stops every kind of gain", () => {
  const hand = [coin, coin, coin, coin, coin];
  const { ana, bo } = cast([{ do: "steal", from: "target" }, { do: "reclaim" }], {
    target: { pick: "rival" },
    ana: { hand },
    bo: { hand: [gem] },
    discards: { advantage: [key] },
  });
  expect([ana.hand, bo.hand]).toEqual([hand, [gem]]);
});

test("R1.5 a player above a lowered limit keeps the excess, and gains nothing", () => {
  const library = organization("library", { passives: [{ stat: "handLimit", amount: 2 }] });
  const study = instant("study", "reset", [{ do: "draw", count: 1 }]);
  const hand = [coin, coin, coin, coin, coin, coin];
  const { ana } = scene({
    turn: "reset",
    ana: { organization: library, hand: [study, ...hand] },
    decks: { advantage: [gem] },
  });
  expect(ana.open.handLimit).toBe(7);
  ana.does(`discard ${library} in play`);
  ana.plays(study);
  expect([ana.open.handLimit, ana.hand]).toEqual([5, hand]);
});

test.each([
  ["advantage", { do: "draw", count: 1 }, [coin, gem], "drew"],
  ["character", { do: "recruit" }, [scout, monk], "characterJoined"],
  ["encounter", { do: "encounters", count: 1 }, [breeze, breeze], "met"],
])("R1.6 a draw that finds the %s deck empty shuffles its discards into a new one", (pile, draw, cards, drawn) => {
  const table = cast([draw], { ana: { in: marsh }, discards: { [pile]: cards } });
  expect(table.story("reshuffled", drawn)).toEqual(["reshuffled", drawn]);
  expect(table.open.deckSizes[pile]).toBe(1);
});

test("R1.6 the new deck is shuffled", () => {
  const draw = (seed) => cast([{ do: "draw", count: 1 }], { seed, discards: { advantage: [coin, gem, key] } });
  const drawn = Array.from({ length: 15 }, (_, seed) => draw(seed).ana.hand[0]);
  expect(new Set(drawn)).toEqual(new Set([coin, gem, key]));
});

test("R1.6 drawing the last card shuffles nothing yet", () => {
  const table = cast([{ do: "draw", count: 1 }], { decks: { advantage: [coin] }, discards: { advantage: [gem] } });
  expect([table.open.deckSizes.advantage, table.discards.advantage]).toEqual([0, [gem, table.card]]);
});

test("R1.6 this phase's discards are left out, and with nothing to shuffle a draw gives nothing", () => {
  const effects = [
    { do: "discard", count: 1 },
    { do: "draw", count: 3 },
  ];
  const table = cast(effects, { ana: { hand: [coin] }, discards: { advantage: [gem] } });
  expect([table.ana.hand, table.discards.advantage]).toEqual([[gem], [coin, table.card]]);
});

test("R1.6 the last phase's discards are shuffled in", () => {
  const forage = instant("forage", "movement", [{ do: "draw", count: 1 }]);
  const { ana } = scene({ from: "reset", ana: { hand: [coin, forage] }, cy: {} });
  ana.discards(coin);
  ana.passes();
  ana.plays(forage);
  expect(ana.hand).toEqual([coin]);
});

test("R1.6 area discards are never shuffled into a deck, and discard piles are public", () => {
  const table = scene({ turn: "movement", discards: { area: [heath], advantage: [coin] } });
  expect(table.ana.may("seek")).toEqual([heath]);
  expect(table.open.discards).toMatchObject({ area: [heath], advantage: [coin] });
});

const slay = [{ do: "kill", which: "all" }];

test("R1.7 a party that loses its last character draws a new one at once", () => {
  const table = cast([...slay, combat({ each: 1, per: "character" })], {
    ana: { party: [scout, monk] },
    decks: { character: [knight, mage] },
  });
  expect([table.ana.party, table.ana.combat, table.discards.character]).toEqual([[knight], 5, [scout, monk]]);
});

test("R1.7 an older discard comes before this phase's", () => {
  expect(cast(slay, { ana: { party: [scout] }, discards: { character: [monk] } }).ana.party).toEqual([monk]);
});

test("R1.7 with no other it comes from this phase's discards, so nobody is eliminated", () => {
  const table = cast(slay, { ana: { party: [scout], exhausted: [scout] } });
  expect([table.ana.party, table.ana.exhausted, table.discards.character]).toEqual([[scout], [], []]);
});

test("R1.8 a party that loses its turn stays put and skips the rest of the round, but not the next", () => {
  const nap = instant("nap", "reset", [LOSE_TURN]);
  const table = scene({ from: "reset", ana: { in: grove, hand: [nap, coin] } });
  table.ana.plays(nap);
  expect(table.waiting).toEqual({ bo: "movement" });
  table.bo.rests();
  table.ana.passes();
  table.bo.rests();
  expect([table.open.round, table.ana.area, table.ana.open.lostTurn]).toEqual([2, grove, false]);
  expect(table.waiting).toEqual({ ana: "movement" });
});

test("R1.8 it picks up nothing under R4.6 and R4.7", () => {
  const table = scene({
    from: "reset",
    ana: { party: [scout, monk, mage], hand: [coin, gem] },
    bo: { lostTurn: true },
  });
  table.ana.does(`discard ${monk}`, `discard ${coin}`, "pass");
  expect([table.waiting, table.bo.party, table.bo.hand]).toEqual([{ ana: "movement" }, [HEROES[1]], []]);
});

test("R1.8 it accepts no trade, but can be attacked, and plays combat cards and interruptions", () => {
  const { ana, bo } = scene({
    turn: "interaction",
    ana: { in: market, hand: [strike] },
    bo: { in: market, lostTurn: true, hand: [counter, strike] },
    dice: [1, 1],
  });
  expect(ana.offered).toEqual(["attack bo", "pass"]);
  ana.attacks("bo");
  ana.plays(strike);
  bo.plays(counter);
  bo.plays(strike);
  expect([ana.area, bo.area]).toEqual([null, market]);
});

test("R1.8 it can be trapped", () => {
  const { ana, bo } = scene({
    from: "movement",
    until: "interaction",
    bo: { in: marsh, lostTurn: true },
    traps: [[trap("pit", [EXPEL]), marsh]],
  });
  ana.rests();
  expect(bo.area).toBeNull();
});

test("R1.9 an effect with no duration, played in a fight, ends with it", () => {
  const table = duel({ ana: { hand: [strike] }, dice: [1, 1] });
  table.ana.plays(strike);
  expect([table.told("fightDecided")[0].scores[0].value, table.ana.combat]).toEqual([5, 3]);
});

test("R1.9 elsewhere it lasts for the round, fights included", () => {
  const table = scene({ from: "reset", ana: { hand: [drill] }, guardians: { [marsh]: ogre }, dice: [3, 2] });
  table.ana.plays(drill);
  table.ana.movesTo(marsh);
  expect([table.told("fightDecided").length, table.ana.combat]).toEqual([1, 4]);
  table.bo.rests();
  expect([table.open.round, table.ana.combat]).toEqual([2, 3]);
});

test("R1.9 a played advantage is discarded once it has resolved, and not before", () => {
  const table = cast([{ do: "discard", count: 1 }], { ana: { hand: [coin, gem] } });
  expect([table.discards.advantage, table.open.resolving]).toEqual([[], [table.card]]);
  table.ana.discards(gem);
  expect([table.discards.advantage, table.open.resolving]).toEqual([[gem, table.card], []]);
});
