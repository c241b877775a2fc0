import { expect, test } from "vitest";
import {
  answer,
  CANCEL,
  cast,
  character,
  combat,
  counter,
  drill,
  duel,
  EXPEL,
  faction,
  grove,
  heath,
  instant,
  MOVE,
  mage,
  marsh,
  monk,
  organization,
  scene,
  speed,
  strike,
  thief,
  trap,
} from "../../testing";

const march = instant("march", "movement", [speed(1)]);

test("R2.1 Reset and movement cards are played on one's own turn in that phase, any number of them", () => {
  const hand = [drill, drill, drill, march, march, march];
  const table = scene({ from: "reset", ana: { hand }, bo: { hand: [drill, march] } });
  const { ana, bo } = table;
  expect([ana.may("play"), bo.asked]).toEqual([[drill], null]);
  ana.does(`play ${drill}`, `play ${drill}`, "pass");
  expect([bo.may("play"), ana.asked]).toEqual([[drill], null]);
  bo.passes();
  expect([ana.may("play"), bo.asked]).toEqual([[march], null]);
  ana.does(`play ${march}`, `play ${march}`);
  expect([ana.combat, ana.speed]).toEqual([5, 7]);
});

test("R2.1 movement cards come before the action, and neither kind is played later", () => {
  const table = scene({ from: "movement", ana: { hand: [drill, march] }, bo: { in: grove }, dice: [1] });
  table.ana.movesTo(grove);
  expect(table.waiting).toEqual({ bo: "movement" });
  table.bo.movesTo(grove);
  expect([table.ana.asked, table.ana.may("play")]).toEqual(["interaction", []]);
  table.ana.passes();
  table.bo.passes();
  expect([table.ana.asked, table.ana.may("play")]).toEqual(["reward", []]);
});

test.each(["reset", "movement", "interaction"])("R2.2 a combat card is not played on a %s turn", (turn) => {
  expect(scene({ turn, ana: { in: marsh, hand: [strike] }, bo: { in: marsh } }).ana.may("play")).toEqual([]);
});

test("R2.2 combat cards are played only in one's own fight, and only before the dice", () => {
  const luck = answer("luck", "roll", [combat(1)]);
  const table = duel({ ana: { hand: [strike, drill, luck] }, cy: { in: marsh, hand: [strike] }, dice: [1, 1] });
  expect([table.waiting, table.ana.may("play")]).toEqual([{ ana: "fight" }, [strike]]);
  table.ana.passes();
  expect([table.waiting, table.ana.may("play")]).toEqual([{ ana: "moment" }, [luck]]);
});

test("R2.3 an interruption is played in another player's turn", () => {
  const table = cast([combat(2)], { bo: { hand: [counter] } });
  table.bo.plays(counter);
  expect(table.ana.combat).toBe(3);
});

test("R2.4 a plot costs nothing", () => {
  const { ana } = cast([combat(1)], { ana: { party: [monk, mage], exhausted: [monk] } });
  expect([ana.combat, ana.exhausted]).toEqual([4, [monk]]);
});

test.each([
  ["magic", mage],
  ["trickery", thief],
  ["ki", monk],
])("R2.4 %s costs exhausting a ready character with that skill", (type, payer) => {
  const card = instant(type, "reset", [combat(1)], { type });
  const { ana } = scene({ turn: "reset", ana: { party: [mage, thief, monk], hand: [card, card] } });
  ana.plays(card);
  expect([ana.exhausted, ana.may("play")]).toEqual([[payer], []]);
});

test("R2.4 the player picks who pays, among those who can", () => {
  const witch = character("witch", { skills: ["ki", "magic"] });
  const hex = instant("hex", "reset", [combat(1)], { type: "magic" });
  const { ana } = scene({ turn: "reset", ana: { party: [mage, monk, witch], hand: [hex] } });
  ana.plays(hex);
  expect(ana.may("pickCard")).toEqual([mage, witch]);
  ana.picks(witch);
  expect(ana.exhausted).toEqual([witch]);
});

const snare = trap("snare", [combat(-1)]);
const pit = trap("pit", [EXPEL]);

/** Ana and Bo end Movement in the marsh. */
function springing(layout) {
  const table = scene({ from: "movement", until: "interaction", areas: [marsh, heath], ...layout });
  for (const name of table.order) table[name].movesTo(marsh);
  return table;
}

const sprung = (table) => table.told("trapSprung").map(({ card }) => card);

test("R2.5 a trap is laid in Reset, face down, and everyone sees who laid it, where, and the cost paid", () => {
  const wire = trap("wire", [EXPEL], { type: "trickery" });
  const table = scene({ turn: "reset", areas: [marsh, heath], ana: { party: [thief], hand: [wire] } });
  table.ana.plays(wire, heath);
  expect(table.open.traps).toEqual([{ area: heath, owner: 0, payer: thief }]);
  expect([table.ana.exhausted, table.ana.hand, table.discards.advantage]).toEqual([[thief], [], []]);
  expect(JSON.stringify([table.bo.view, table.bo.saw()])).not.toContain(wire);
});

test("R2.5 a trap is not laid in Movement", () => {
  expect(scene({ turn: "movement", ana: { hand: [snare] } }).ana.may("play")).toEqual([]);
});

test("R2.5 when Movement ends, a trap that shares its area with a party springs and is discarded; others stay", () => {
  const traps = [
    [pit, heath],
    [snare, marsh, "bo"],
  ];
  const table = scene({ from: "movement", until: "interaction", traps });
  table.ana.movesTo(marsh);
  expect(table.ana.combat).toBe(3);
  table.bo.rests();
  expect([table.ana.combat, table.bo.combat, table.discards.advantage]).toEqual([2, 3, [snare]]);
  expect(table.open.traps).toMatchObject([{ area: heath }]);
});

test("R2.5 a trap that stayed springs in a later round, and never on a party that has left", () => {
  const table = scene({ from: "movement", ana: { in: marsh }, traps: [[pit, marsh]] });
  table.ana.rests();
  table.bo.rests();
  expect(sprung(table)).toEqual([]);
  table.ana.movesTo(marsh);
  table.bo.rests();
  expect(sprung(table)).toEqual([pit]);
});

test("R2.5 it hits every party there, its owner's too, in turn order", () => {
  const table = springing({ cy: {}, order: ["bo", "cy", "ana"], traps: [[pit, marsh, "ana"]] });
  expect(table.told("expelled").map(({ seat }) => seat)).toEqual([1, 2, 0]);
});

test("R2.5 traps go in the order laid, and one whose victims were expelled before it stays", () => {
  const table = springing({ traps: [snare, pit, snare].map((card) => [card, marsh]) });
  expect([sprung(table), table.ana.combat, table.open.traps.length]).toEqual([[snare, pit], 2, 1]);
});

test("R2.5 a party that a trap moves meets the traps not yet checked, and not those before", () => {
  const chute = trap("chute", [MOVE]);
  const traps = [
    [pit, heath],
    [chute, marsh],
    [pit, marsh],
    [snare, heath],
  ];
  const table = springing({ traps });
  expect([sprung(table), table.ana.area, table.bo.combat]).toEqual([[chute, snare], heath, 2]);
  expect(table.open.traps.map(({ area }) => area)).toEqual([heath, marsh]);
});

test("R2.5 a party that dodges away as a trap springs is not hit", () => {
  const dodge = answer("dodge", { on: "trap", whose: "yours" }, [MOVE]);
  const table = springing({ ana: { hand: [dodge] }, traps: [[pit, marsh]] });
  table.ana.plays(dodge);
  expect([table.ana.area, table.bo.area]).toEqual([heath, null]);
});

test("R2.5 a cancelled trap hits nobody, and is discarded", () => {
  const disarm = answer("disarm", "trap", [CANCEL]);
  const table = springing({ ana: { hand: [disarm] }, traps: [[pit, marsh]] });
  table.ana.plays(disarm);
  expect([table.ana.area, table.bo.area, table.discards.advantage]).toEqual([marsh, marsh, [disarm, pit]]);
});

const guild = organization("guild", { passives: [{ stat: "combat", amount: 1 }] });
const order = organization("order", { passives: [{ stat: "combat", amount: 2 }] });
const crown = faction("crown", { passives: [{ stat: "speed", amount: 1 }] });
const rebels = faction("rebels", { passives: [{ stat: "speed", amount: 2 }] });

test("R2.6 an organization and a faction stay in play, round after round, and are no longer in hand", () => {
  const table = scene({ from: "reset", ana: { hand: [guild, crown] } });
  table.ana.does(`play ${guild}`, `play ${crown}`, "pass", "rest");
  table.bo.rests();
  expect(table.ana.open).toMatchObject({ organization: guild, faction: crown, handSize: 0 });
  expect([table.open.round, table.ana.combat, table.discards.advantage]).toEqual([2, 3 + 1 + 2, []]);
});

test("R2.6 a new one discards the old one of its kind", () => {
  const table = scene({ turn: "reset", ana: { organization: guild, faction: crown, hand: [order, rebels] } });
  table.ana.plays(order);
  expect(table.ana.open).toMatchObject({ organization: order, faction: crown });
  table.ana.plays(rebels);
  expect([table.ana.combat, table.ana.speed, table.discards.advantage]).toEqual([5, 7, [guild, crown]]);
});

test("R2.6 they have Reset timing", () => {
  expect(scene({ turn: "movement", ana: { hand: [guild, crown] } }).ana.may("play")).toEqual([]);
});

test("R2.6 the old one stays when the new one is cancelled", () => {
  const table = scene({ turn: "reset", ana: { organization: guild, hand: [order] }, bo: { hand: [counter] } });
  table.ana.plays(order);
  table.bo.plays(counter);
  expect([table.ana.open.organization, table.discards.advantage]).toEqual([guild, [counter, order]]);
});
