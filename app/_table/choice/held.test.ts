import { expect, test } from "vitest";
import { picksFor, questionKey } from "./held";

const table = { round: 6, phase: "INTERACTION", parties: [{ hand: ["map", "map"] }, { hand: null }] };
const moment = { id: "1", kind: "MOMENT", card: null, max: 1 };
const layout = { slots: [{ key: "hand:map:0" }], buttons: [{ id: "rest" }] };
const held = { question: questionKey("game", moment, table), keys: ["hand:map:0"] };

const picks = (kept, prompt, now = table, place = "game") =>
  picksFor(kept, questionKey(place, prompt, now), prompt, layout);

test("a pick outlasts its question being asked afresh, while it is still on offer", () => {
  expect(picks(held, { ...moment, id: "3" })).toEqual(["hand:map:0"]);
  expect(picks({ ...held, keys: ["rest"] }, { ...moment, id: "3" })).toEqual(["rest"]);
  expect(picks({ ...held, keys: ["hand:rope:0"] }, { ...moment, id: "3" })).toEqual([]);
});

test("a pick is not carried to another question, round or game, nor to the copy of a spent card", () => {
  expect(picks(held, { ...moment, kind: "FIGHT" })).toEqual([]);
  expect(picks(held, { ...moment, card: "hex" })).toEqual([]);
  expect(picks(held, moment, { ...table, round: 7 })).toEqual([]);
  expect(picks(held, moment, { ...table, parties: [{ hand: ["map"] }] })).toEqual([]);
  expect(picks(held, moment, table, "other game")).toEqual([]);
});

test("a pick that was sent shows until its prompt goes, and is not made again", () => {
  expect(picks({ ...held, sentFor: "1" }, moment)).toEqual(["hand:map:0"]);
  expect(picks({ ...held, sentFor: "1" }, { ...moment, id: "2" })).toEqual([]);
});
