import { expect, test } from "vitest";
import {
  answer,
  breeze,
  character,
  combat,
  creature,
  drill,
  duel,
  errand,
  instant,
  mage,
  marsh,
  rat,
  scene,
  speed,
  trap,
} from "../../testing";

const hex = instant("hex", "reset", [combat(1)], { type: "magic" });
const captain = character("captain", { abilities: [{ timing: "reset", effects: [combat(1)] }] });
const ghoul = creature("ghoul", 0, { creatureKind: "undead" });
const pit = trap("pit", [speed(-1)]);
const toss = { do: "roll", results: [3, 6].map((upTo) => ({ upTo, effects: [] })) };

/** Ana's hand and Bo's and Cy's each hold `card`, on top of what the layout gives them. */
function holding(card, layout) {
  const dealt = ["ana", "bo", "cy"].map((name) => [
    name,
    { ...layout[name], hand: [card, ...(layout[name]?.hand ?? [])] },
  ]);
  return scene({ ...layout, ...Object.fromEntries(dealt) });
}

const entering = (guardian, dice) => [{ turn: "movement", guardians: { [marsh]: guardian }, dice }, `move ${marsh}`];
const playing = (card, dice?) => [{ turn: "reset", ana: { party: [mage], hand: [card] }, dice }, `play ${card}`];
const attacking = (dice) => [{ turn: "interaction", ana: { in: marsh }, bo: { in: marsh }, dice }, "attack bo"];
const TRAPPED = { from: "movement", until: "interaction", bo: { lostTurn: true }, cy: { lostTurn: true } };

/** A layout, and what Ana does in it. Bo is the defender, and the trap's owner. */
const SITUATIONS = {
  plot: playing(drill),
  magic: playing(hex),
  ability: [{ turn: "reset", ana: { party: [captain] } }, `use ${captain}`],
  trap: [{ ...TRAPPED, traps: [[pit, marsh, "bo"]] }, `move ${marsh}`],
  beast: entering(rat, [1, 1]),
  undead: entering(ghoul, [1, 1]),
  event: entering(breeze, []),
  attack: attacking([1, 1]),
  rout: attacking([6, 1]),
  attempt: [{ from: "exploration", crisisRound: 1, ana: { completed: [errand] }, dice: [1] }],
  exploration: [{ turn: "exploration", ana: { in: marsh }, dice: [1] }],
  check: playing(instant("leap", "reset", [{ do: "check", over: 1 }]), [1]),
  toss: playing(instant("toss", "reset", [toss]), [1]),
};

/** Who is offered a card with this trigger, at any point of the situation. */
function offeredTo(trigger, situation) {
  const [layout, move] = SITUATIONS[situation];
  const table = holding(answer("reply", trigger, [speed(1)]), layout);
  if (move) table.ana.does(move);
  const names = new Set();
  while (Object.values(table.waiting).some((kind) => kind === "moment" || kind === "steal")) {
    for (const [name, kind] of Object.entries(table.waiting)) {
      if (kind === "moment") names.add(name);
      table[name].passes();
    }
  }
  return [...names];
}

test.each([
  ["play", "plot", ["ana"], ["bo", "cy"]],
  ["play", "ability", ["ana"], ["bo", "cy"]],
  ["play", "trap", ["bo"], ["ana", "cy"]],
  ["trap", "trap", ["ana"], ["bo", "cy"]],
  ["encounter", "beast", ["ana"], ["bo", "cy"]],
  ["attack", "attack", ["bo"], ["cy"]],
  ["attempt", "attempt", ["ana"], ["bo", "cy"]],
  ["roll", "exploration", ["ana"], ["bo", "cy"]],
  ["roll", "attack", ["ana", "bo"], ["cy"]],
  ["death", "rout", ["bo"], ["ana", "cy"]],
])("the %s moment of %s is yours for %j and a rival's for %j", (moment, situation, own, rivals) => {
  const asked = ["yours", "rival", "any"].map((whose) => offeredTo({ on: moment, whose }, situation));
  expect(asked).toEqual([own, rivals, ["ana", "bo", "cy"]]);
});

const PLAYS = ["plot", "magic", "ability", "trap"];
const ENCOUNTERS = ["beast", "undead", "event"];
const ROLLS = ["beast", "attack", "check", "exploration", "toss"];

test.each([
  [{ on: "play" }, PLAYS, PLAYS],
  [{ on: "play", types: ["plot"] }, PLAYS, ["plot", "trap"]],
  [{ on: "play", types: ["ki", "magic"] }, PLAYS, ["magic"]],
  [{ on: "trap" }, PLAYS, ["trap"]],
  [{ on: "encounter" }, ENCOUNTERS, ENCOUNTERS],
  [{ on: "encounter", of: "creature" }, ENCOUNTERS, ["beast", "undead"]],
  [{ on: "encounter", of: "event" }, ENCOUNTERS, ["event"]],
  [{ on: "encounter", kinds: ["undead"] }, ENCOUNTERS, ["undead"]],
  [{ on: "roll" }, ROLLS, ROLLS],
  [{ on: "roll", of: "fight" }, ROLLS, ["beast", "attack"]],
  [{ on: "roll", of: "check" }, ROLLS, ["check"]],
  [{ on: "roll", of: "exploration" }, ROLLS, ["exploration"]],
])("the trigger %j answers, of %j, only %j", (trigger, situations, answered) => {
  expect(situations.filter((situation) => offeredTo(trigger, situation).length > 0)).toEqual(answered);
});

test("a card with several triggers answers each", () => {
  const answers = ["attack", "roll"].map((moment) => ({ on: moment, whose: "yours" }));
  const { bo } = duel({ bo: { hand: [instant("guard", "interruption", [combat(1)], { answers })] }, dice: [1, 1] });
  expect(bo.prompt.question.moment.on).toBe("attack");
  bo.passes();
  expect(bo.prompt.question.moment.on).toBe("roll");
});
