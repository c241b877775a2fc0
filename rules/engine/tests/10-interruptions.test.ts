import { expect, test } from "vitest";
import {
  answer,
  area,
  CANCEL,
  cast,
  character,
  coin,
  combat,
  counter,
  creature,
  crypt,
  duel,
  EXPEL,
  errand,
  finalMission,
  gem,
  heath,
  instant,
  knight,
  MOVE,
  mage,
  market,
  marsh,
  meeting,
  mission,
  monk,
  on,
  scene,
  scout,
  speed,
  squire,
  trap,
  wolf,
} from "../../testing";

const MOMENTS = ["play", "trap", "encounter", "attack", "attempt", "roll", "death"];
const ANSWERS = Object.fromEntries(MOMENTS.map((moment) => [moment, answer(`at-${moment}`, moment, [speed(1)])]));
const anyTime = instant("any-time", "interruption", [speed(1)]);
const retry = answer("retry", { on: "roll", whose: "yours" }, [{ do: "reroll", die: "own" }]);

/** Cy holds an answer to each kind of moment. */
const cy = { hand: Object.values(ANSWERS) };

/** Cy passes at each moment, and says which of her cards she could have played there. */
function watch(table) {
  const seen = [];
  while (table.cy.asked === "moment") {
    seen.push(MOMENTS.filter((moment) => table.cy.may("play").includes(ANSWERS[moment])).join("+"));
    table.cy.passes();
  }
  return seen;
}

test("R10.1 a card or an ability is played", () => {
  expect(watch(cast([combat(1)], { cy }))).toEqual(["play"]);
  const captain = character("captain", { abilities: [{ timing: "reset", effects: [combat(1)] }] });
  const table = scene({ turn: "reset", ana: { party: [captain] }, cy });
  table.ana.uses(captain);
  expect(watch(table)).toEqual(["play"]);
});

test("R10.1 a trap is played when it springs, and not when it is laid", () => {
  const pit = trap("pit", [EXPEL]);
  const table = scene({ from: "reset", until: "interaction", ana: { hand: [pit] }, cy: { ...cy, lostTurn: true } });
  table.ana.plays(pit);
  expect(watch(table)).toEqual([]);
  table.ana.movesTo(marsh);
  table.bo.rests();
  expect(watch(table)).toEqual(["play+trap"]);
});

test("R10.1 an encounter is turned up, before its level is looked at", () => {
  const table = meeting([creature("dragon", 9, { level: 3 })], { ana: { in: area("lawn", { level: 1 }) }, cy });
  expect(watch(table)).toEqual(["roll", "encounter"]);
});

test("R10.1 a face-up guardian is met", () => {
  const table = scene({ turn: "movement", guardians: { [marsh]: wolf }, faceUp: [marsh], cy, dice: [1, 1] });
  table.ana.movesTo(marsh);
  expect(watch(table)).toEqual(["encounter", "roll"]);
});

test("R10.1 an attack is declared, dice are rolled, a character is about to die", () => {
  expect(watch(duel({ cy, dice: [6, 1] }))).toEqual(["attack", "roll", "death"]);
});

test("R10.1 an attempt at a mission, the final mission or the Crisis begins", () => {
  const final = finalMission("doom", { crisisTasks: [{ do: "pay", count: 1 }] });
  const ana = { in: crypt, completed: [mission("chore")], missions: [errand] };
  for (const quest of [errand, final]) {
    const table = scene({ turn: "exploration", final, crisisRound: 3, ana, cy, dice: [1] });
    watch(table);
    table.ana.tries(quest);
    expect(watch(table)).toEqual(["attempt"]);
  }
  const table = scene({ from: "exploration", final, crisisRound: 1, ana: { completed: [errand] }, cy });
  expect(watch(table)).toEqual(["attempt"]);
});

test("R10.1 discarding, moving, resting and trading are no moments", () => {
  const table = scene({ from: "reset", ana: { hand: [coin, gem] }, bo: { in: market }, cy: { hand: [anyTime] } });
  table.ana.does(`discard ${coin}`, "pass");
  table.cy.passes();
  table.bo.passes();
  table.ana.movesTo(market);
  table.bo.movesTo(market);
  table.cy.rests();
  table.ana.does("trade bo", `give ${gem}`, "send");
  table.bo.does("accept");
  expect(table.waiting).toEqual({ bo: "interaction" });
});

test("R10.1 an ability with that timing answers moments too", () => {
  const ward = {
    timing: "interruption",
    cost: "exhaust",
    answers: [{ on: "play", whose: "rival" }],
    effects: [CANCEL],
  };
  const warden = character("warden", { abilities: [ward] });
  const { ana, bo } = cast([combat(1)], { bo: { party: [warden] } });
  bo.uses(warden);
  expect([ana.combat, bo.exhausted]).toEqual([3, [warden]]);
});

test("R10.1 dice are not yet counted, and a reroll is a new moment, at which one can reroll again", () => {
  const table = duel({ ana: { hand: [retry, retry, retry] }, dice: [1, 3, 2, 4] });
  for (const dice of [
    [1, 3],
    [2, 3],
  ]) {
    expect([table.ana.prompt.question.moment.dice, table.told("fightDecided")]).toEqual([dice, []]);
    table.ana.plays(retry);
  }
  table.ana.passes();
  expect([table.ana.area, table.bo.area]).toEqual([marsh, null]);
});

test("R10.1 one that names no moment can be played at all of them, and in its holder's fight", () => {
  const table = duel({ bo: { hand: [anyTime] }, dice: [6, 1] });
  for (const when of ["attack", "fight", "roll", "death"]) {
    const { kind, moment } = table.bo.prompt.question;
    expect([moment?.on ?? kind, table.bo.may("play")]).toEqual([when, [anyTime]]);
    table.bo.passes();
  }
  table.ana.passes();
});

test.each(["reset", "movement", "interaction", "exploration"])(
  "R10.1 it can be played on its holder's own %s turn, unlike one that names a moment",
  (turn) => {
    const table = scene({ turn, ana: { in: marsh, hand: [anyTime, retry] }, bo: { hand: [anyTime] } });
    expect([table.ana.may("play"), table.bo.asked]).toEqual([[anyTime], null]);
  },
);

const gloat = answer("gloat", "attack", [combat(1)]);
const jeer = answer("jeer", "attack", [speed(1)]);

test("R10.2 all answer at once and unseen; only the first in turn order goes, and the others stay unspent", () => {
  const table = duel({ order: ["ana", "cy", "bo"], bo: { hand: [gloat] }, cy: { hand: [jeer] } });
  expect(table.waiting).toEqual({ cy: "moment", bo: "moment" });
  const before = table.cy.view;
  table.bo.plays(gloat);
  expect(table.cy.view).toEqual(before);
  table.cy.plays(jeer);
  expect([table.told("played"), table.bo.hand]).toMatchObject([[{ card: jeer }], [gloat]]);
  expect(JSON.stringify([table.cy.view, table.cy.saw()])).not.toContain(gloat);
  expect(table.notes).toEqual([{ seat: table.bo.seat, note: { type: "overtaken" } }]);
  expect(table.waiting).toEqual({ bo: "moment" });
});

test("R10.2 everyone is then asked afresh, even who passed, until all pass in one asking", () => {
  const table = duel({ ana: { hand: [gloat] }, bo: { hand: [jeer, jeer] }, dice: [1, 1] });
  table.ana.passes();
  table.bo.plays(jeer);
  expect(table.waiting).toEqual({ ana: "moment", bo: "moment" });
  table.bo.passes();
  table.ana.passes();
  expect([table.waiting, table.told("fightDecided").length]).toEqual([{}, 1]);
});

test("R10.2 nobody is asked again once the moment no longer stands, and an unspent answer costs nothing", () => {
  const dispel = answer("dispel", { on: "play", types: ["plot"] }, [CANCEL], { type: "magic" });
  const hush = answer("hush", { on: "play", types: ["plot"] }, [CANCEL], { type: "ki" });
  const table = cast([combat(1)], { bo: { party: [monk], hand: [hush] }, cy: { party: [mage], hand: [dispel] } });
  table.cy.plays(dispel);
  table.bo.plays(hush);
  expect([table.waiting, table.cy.hand, table.cy.exhausted]).toEqual([{}, [dispel], []]);
});

test("R10.3 playing an interruption is a moment, so the last played resolves first", () => {
  const echo = answer("echo", { on: "play", whose: "rival" }, [speed(1)]);
  const table = cast([combat(1)], { ana: { hand: [echo] }, bo: { hand: [echo] } });
  table.bo.plays(echo);
  table.ana.plays(echo);
  expect(table.told("boosted")).toMatchObject([{ seat: 0, card: echo }, { seat: 1 }, { card: table.card }]);
});

test.each([
  [1, 3],
  [2, 4],
  [3, 3],
  [4, 4],
])("R10.3 after %i counters, each of the one before, Combat is %i", (count, strength) => {
  const players = ["bo", "ana", "bo", "ana"].slice(0, count);
  const holding = (name) => ({ hand: players.filter((each) => each === name).map(() => counter) });
  const table = cast([combat(1)], { ana: holding("ana"), bo: holding("bo") });
  for (const name of players) table[name].plays(counter);
  expect([table.ana.combat, table.discards.advantage]).toEqual([strength, [...players.map(() => counter), table.card]]);
});

test("R10.3 an effect whose target has died does nothing, to it or to its party", () => {
  const sacrifice = answer("sacrifice", "play", [{ do: "kill", which: "strongest" }]);
  const table = cast([{ do: "nullify", which: "target" }, on("target", combat(-1))], {
    target: { pick: "character", of: "rival" },
    bo: { party: [knight, scout], hand: [sacrifice] },
  });
  table.ana.picks(knight);
  table.bo.plays(sacrifice);
  expect([table.bo.party, table.bo.nullified, table.bo.combat]).toEqual([[scout], [], 1]);
});

test.each([
  [true, heath],
  [false, null],
])("R10.3 a rival that moves away has gone if it had to be here (%s)", (here, end) => {
  const sidestep = answer("sidestep", "play", [MOVE]);
  const { bo } = cast([on("target", EXPEL)], {
    target: { pick: "rival", here },
    areas: [heath],
    ana: { in: marsh },
    bo: { in: marsh, hand: [sidestep] },
  });
  bo.plays(sidestep);
  expect(bo.area).toBe(end);
});

test("R10.3 a cancelled card is discarded, and its cost stays paid", () => {
  const hex = instant("hex", "reset", [combat(5)], { type: "magic" });
  const table = scene({ turn: "reset", ana: { party: [mage], hand: [hex] }, bo: { hand: [counter] } });
  table.ana.plays(hex);
  table.bo.plays(counter);
  expect([table.ana.combat, table.ana.exhausted, table.discards.advantage]).toEqual([1, [mage], [counter, hex]]);
});

test("R10.3 a cancelled ability stays used", () => {
  const captain = character("captain", { abilities: [{ timing: "reset", effects: [combat(5)] }] });
  const { ana, bo } = scene({ turn: "reset", ana: { party: [captain], hand: [coin] }, bo: { hand: [counter] } });
  ana.uses(captain);
  bo.plays(counter);
  expect([ana.combat, ana.party, ana.may("use")]).toEqual([1, [captain], []]);
});

test("R10.4 a pass is never logged or shown", () => {
  const table = duel({ bo: { hand: [gloat] }, cy: { hand: [jeer] }, dice: [1, 1] });
  const before = table.ana.view;
  table.bo.passes();
  expect([table.ana.view, before.waitingOn]).toEqual([before, []]);
  table.cy.passes();
  expect(table.happenings).toEqual(duel({ cy: {}, dice: [1, 1] }).happenings);
});

test("R10.3 the parts of a card that do not need its target still happen", () => {
  const sidestep = answer("sidestep", "play", [EXPEL]);
  const { ana, bo } = cast([on("target", combat(-2)), speed(1)], {
    target: { pick: "rival", here: true },
    ana: { in: marsh },
    bo: { in: marsh, hand: [sidestep] },
  });
  bo.plays(sidestep);
  expect([bo.combat, ana.speed]).toEqual([3, 6]);
});

test("R10.3 an ability resolves though its character dies in answer", () => {
  const captain = character("captain", { abilities: [{ timing: "reset", effects: [combat(5)] }] });
  const ambush = answer("ambush", "play", [on("them", { do: "kill", which: "strongest" })]);
  const { ana, bo } = scene({ turn: "reset", ana: { party: [captain, squire] }, bo: { hand: [ambush] } });
  ana.uses(captain);
  bo.plays(ambush);
  expect([ana.party, ana.combat]).toEqual([[squire], 6]);
});
