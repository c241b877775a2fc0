import { expect, test } from "vitest";
import {
  answer,
  breeze,
  CANCEL,
  cast,
  counter,
  duel,
  ESCAPE,
  EXPEL,
  event,
  knight,
  marsh,
  meeting,
  monk,
  ogre,
  scene,
  scout,
  wolf,
} from "../../testing";

const shun = answer("shun", "encounter", [CANCEL]);

test("cancel stops an event, which is discarded even as a guardian", () => {
  const flood = event("flood", [EXPEL]);
  const table = scene({ turn: "movement", ana: { hand: [shun] }, guardians: { [marsh]: flood } });
  table.ana.does(`move ${marsh}`, `play ${shun}`);
  expect([table.ana.area, table.guardianOf(marsh), table.discards.encounter]).toEqual([marsh, null, [flood]]);
});

test("cancel does not stop a creature", () => {
  const { ana } = meeting([wolf], { ana: { hand: [shun] }, dice: [1, 2] });
  ana.plays(shun);
  expect(ana.area).toBeNull();
});

const reroll = (die, of?) => answer("reroll", { on: "roll", of }, [{ do: "reroll", die }]);

test.each([
  ["ana", "own", [5, 2]],
  ["ana", "opposing", [1, 5]],
  ["bo", "own", [1, 5]],
  ["bo", "opposing", [5, 2]],
])("%s rerolls the %s die of a fight", (name, die, counted) => {
  const card = reroll(die);
  const table = duel({ [name]: { hand: [card] }, dice: [1, 2, 5] });
  table[name].plays(card);
  expect(table.told("fightDecided")[0].scores.map((score) => score.die)).toEqual(counted);
});

test("a creature's die can be rerolled, and so can an exploration roll", () => {
  const [own, opposing] = [reroll("own", "exploration"), reroll("opposing", "fight")];
  const table = meeting([], { ana: { hand: [own, opposing] }, decks: { encounter: [wolf] }, dice: [2, 2, 6, 1] });
  table.ana.does(`play ${own}`, `play ${opposing}`);
  expect(table.told("fightDecided")).toMatchObject([{ result: "won" }]);
});

test("a check has no opposing die, and a bystander has no die of their own", () => {
  const [own, opposing] = [reroll("own"), reroll("opposing")];
  const table = cast([{ do: "check", over: 6 }], { ana: { hand: [opposing] }, bo: { hand: [own] }, dice: [1] });
  table.ana.plays(opposing);
  table.bo.passes();
  table.bo.plays(own);
  expect(table.told("checked")).toMatchObject([{ score: { die: 1 } }]);
});

test("a cancelled reroll leaves the die", () => {
  const card = reroll("own");
  const { ana, bo } = duel({ ana: { hand: [card] }, bo: { hand: [counter] }, dice: [1, 2] });
  ana.plays(card);
  bo.plays(counter);
  expect(ana.area).toBeNull();
});

test("escape does nothing to an event, or to another's fight", () => {
  const [bolt, flee] = [answer("bolt", "encounter", [ESCAPE]), answer("flee", "attack", [ESCAPE])];
  const { ana } = meeting([breeze], { ana: { hand: [bolt] } });
  ana.plays(bolt);
  expect(ana.speed).toBe(6);
  const { bo, cy } = duel({ cy: { in: marsh, hand: [flee] }, dice: [2, 1] });
  cy.plays(flee);
  expect(bo.area).toBeNull();
});

const heal = answer("heal", "death", [{ do: "rescue" }]);

test("rescue saves the character, no other dies instead, and the fight is still lost", () => {
  const { ana } = meeting([ogre], { ana: { party: [scout, monk], hand: [heal] }, dice: [1, 6] });
  ana.picks(monk);
  ana.plays(heal);
  expect([ana.party, ana.area]).toEqual([[scout, monk], null]);
});

test("each of several deaths is its own moment", () => {
  const { ana } = cast([{ do: "kill", which: "all" }], { ana: { party: [scout, knight, monk], hand: [heal] } });
  ana.does("pass", `play ${heal}`);
  expect(ana.party).toEqual([knight]);
});
