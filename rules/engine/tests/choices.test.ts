import { expect, test } from "vitest";
import {
  answer,
  cast,
  character,
  coin,
  combat,
  counter,
  crypt,
  duel,
  gem,
  grove,
  heath,
  instant,
  key,
  knight,
  mage,
  market,
  marsh,
  meeting,
  monk,
  ogre,
  on,
  porter,
  rat,
  scene,
  scout,
  squire,
  thief,
  titan,
  wolf,
} from "../../testing";
import { apply } from "../engine";

const TABLE = {
  ana: { in: marsh, party: [scout, monk, mage], exhausted: [mage] },
  bo: { in: marsh, party: [knight, thief], exhausted: [thief] },
  cy: { in: marsh, party: [squire], exhausted: [squire] },
  di: { in: heath, party: [porter] },
  guardians: { [grove]: wolf, [market]: rat, [crypt]: ogre },
  faceUp: [crypt],
};

test.each([
  [{ pick: "rival" }, ["bo", "cy", "di"]],
  [{ pick: "rival", here: true }, ["bo", "cy"]],
  [{ pick: "character", of: "yours" }, [scout, monk, mage]],
  [{ pick: "character", of: "yours", state: "ready" }, [scout, monk]],
  [{ pick: "character", of: "rival" }, [knight, thief, squire, porter]],
  [{ pick: "character", of: "rival", state: "exhausted" }, [thief, squire]],
  [{ pick: "character", of: "opponent" }, [knight, thief]],
  [{ pick: "area" }, [marsh, heath, grove, market, crypt]],
  [{ pick: "area", guardian: "none" }, [marsh, heath]],
  [{ pick: "area", guardian: "faceDown" }, [grove, market]],
])("the target %j offers %j", (target, expected) => {
  const card = instant("aim", "combat", [combat(1)], { target });
  const { ana } = duel({ ...TABLE, ana: { ...TABLE.ana, hand: [card] } });
  ana.plays(card);
  expect(["pickSeat", "pickCard", "pickArea"].flatMap((verb) => ana.may(verb))).toEqual(expected);
});

test.each([
  { pick: "rival", here: true },
  { pick: "character", of: "opponent" },
  { pick: "character", of: "yours", state: "exhausted" },
  { pick: "area", guardian: "faceDown" },
])("a card with no target to pick is not offered: %j", (target) => {
  const card = instant("aim", "reset", [combat(1)], { target });
  expect(scene({ turn: "reset", ana: { hand: [card] } }).ana.may("play")).toEqual([]);
});

const witch = character("witch", { skills: ["magic"] });
const curse = [on("target", combat(-1))];
const hex = instant("hex", "reset", curse, { type: "magic", target: { pick: "rival" } });
const hexing = () => scene({ turn: "reset", ana: { party: [mage, witch], hand: [hex] }, cy: {} });

test("a play asks who pays, then for its target, and happens only when both are given", () => {
  const { ana, cy } = hexing();
  ana.plays(hex, witch);
  expect([ana.asked, ana.exhausted, ana.hand]).toEqual(["target", [], [hex]]);
  ana.picks("cy");
  expect([ana.exhausted, ana.hand, cy.combat]).toEqual([[witch], [], 2]);
});

test.each([[[]], [[witch]]])("backing out of a play after %j loses nothing, and is the default", (picks) => {
  const table = hexing();
  const before = [table.ana.offered, table.ana.view.table];
  table.ana.plays(hex, ...picks);
  const { id, defaultIds } = table.ana.prompt;
  table.send({ seat: 0, promptId: id, optionIds: defaultIds });
  expect([table.ana.offered, table.ana.view.table, table.happenings]).toEqual([...before, []]);
});

test("an ability asks for its cost, then its target, and backing out does not use it up", () => {
  const effects = [...curse, { do: "ready", which: "self" }];
  const crone = character("crone", {
    abilities: [{ timing: "reset", cost: "discard", target: { pick: "rival" }, effects }],
  });
  const { ana, bo } = scene({ turn: "reset", ana: { party: [crone], hand: [coin, gem] }, cy: {} });
  ana.does(`use ${crone}`, `discard ${coin}`, "back");
  ana.uses(crone, gem, "bo");
  expect([ana.hand, bo.combat]).toEqual([[coin], 2]);
});

test("backing out of a legend leaves the reward to be taken", () => {
  const { ana } = meeting([], {
    ana: { in: grove, party: [scout, monk, mage], hand: [coin, gem] },
    decks: { legend: [titan] },
  });
  ana.does("legend", "back");
  expect([ana.hand, ana.asked]).toEqual([[coin, gem], "reward"]);
});

test("backing out of an answer is no pass, and a rival's answer meanwhile leaves the prompt good", () => {
  const jinx = answer("jinx", "play", curse, { target: { pick: "rival" } });
  const table = cast([combat(1)], { bo: { hand: [jinx] }, cy: { hand: [counter] } });
  table.bo.plays(jinx);
  const { prompt } = table.bo;
  table.cy.passes();
  expect(table.bo.prompt).toEqual(prompt);
  table.bo.does("back");
  expect([table.waiting, table.ana.combat]).toEqual([{ bo: "moment" }, 3]);
});

test.each([
  ["stalePrompt", () => ({ promptId: "nonsense" })],
  ["stalePrompt", () => ({ seat: 1 })],
  ["stalePrompt", () => ({ seat: 9 })],
  ["stalePrompt", () => ({ seat: -1 })],
  ["unknownOption", ([one]) => ({ optionIds: [one, "nonsense"] })],
  ["repeatedOption", ([one]) => ({ optionIds: [one, one] })],
  ["tooFewOptions", () => ({ optionIds: [] })],
  ["tooFewOptions", ([one]) => ({ optionIds: [one] })],
  ["tooManyOptions", (all) => ({ optionIds: all })],
])("a bad answer is refused as %s, and changes nothing (%#)", (refusal, spoil) => {
  const { ana, set, state } = cast([{ do: "discard", count: 2 }], { ana: { hand: [coin, gem, key] } });
  const { id, options, defaultIds } = ana.prompt;
  const before = structuredClone(state);
  const good = { seat: 0, promptId: id, optionIds: defaultIds };
  expect(apply(set, state, { ...good, ...spoil(options.map((option) => option.id)) })).toEqual({ ok: false, refusal });
  expect(apply(set, state, good).ok).toBe(true);
  expect(state).toEqual(before);
});

test("the same answer sent twice acts once", () => {
  const table = scene({ turn: "reset", ana: { hand: [coin, coin] } });
  const { id, options } = table.ana.prompt;
  const input = { seat: 0, promptId: id, optionIds: [options.find(({ choice }) => choice.do === "discard").id] };
  table.send(input);
  expect([apply(table.set, table.state, input), table.ana.hand]).toEqual([
    { ok: false, refusal: "stalePrompt" },
    [coin],
  ]);
});
