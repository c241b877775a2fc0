import { expect, test } from "vitest";
import { linesOf } from "./lines";

const entry = (type, ...seats) => ({ type, isOrder: false, parts: [null, ...seats].map((seat) => ({ seat })) });
const round = entry("roundBegan", 0, 1);
const phase = entry("phaseBegan");

test("only a phase in which something happened has a heading, Reset included", () => {
  const entries = [round, phase, entry("moved", 0), phase, phase, round, entry("discarded", 1), phase];
  expect(linesOf(entries).map(({ kind }) => kind)).toEqual(["round", "phase", "event", "round", "reset", "event"]);
});

test("a run of one player's lines shows their avatar once", () => {
  const order = { ...entry("planFollowed", 1), isOrder: true };
  const entries = [round, entry("moved", 0), entry("attacked", 0, 1), entry("expelled", 1), entry("reshuffled"), order];
  const events = linesOf(entries).filter(({ kind }) => kind === "event");
  expect(events.map(({ seat }) => seat)).toEqual([0, null, 1, null, null]);
});
