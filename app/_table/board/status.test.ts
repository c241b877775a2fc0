import { expect, test } from "vitest";
import { statusOf } from "./status";

/** The statuses of seats 1 to 4, as seat 0 sees them. */
function statuses(changes, { awaited = [], parties = {} } = {}) {
  const seats = [0, 1, 2, 3, 4].map((seat) => ({ seat, lostTurn: false, resting: false, ...parties[seat] }));
  const table = { phase: "MOVEMENT", order: [1, 2, 3, 0, 4], turn: 2, parties: seats, ...changes };
  return seats.slice(1).map((party) => statusOf(table, party, 0, awaited.includes(party.seat)));
}

test("rivals are told by their place in the turn order", () => {
  expect(statuses({}, { awaited: [2] })).toEqual(["moved", "deciding", "next", "afterYou"]);
  expect(statuses({ phase: "INTERACTION", turn: 1 })).toEqual(["playing", "next", "later", "afterYou"]);
  expect(statuses({ phase: "EXPLORATION", turn: 0 })).toEqual(["done", "done", "done", "afterYou"]);
});

test("everyone has moved by the time traps spring", () => {
  expect(statuses({ turn: null })).toEqual(["moved", "moved", "moved", "moved"]);
});

test("nobody is said to be up next in Reset, where the turn may be a hire", () => {
  expect(statuses({ phase: "RESET" }, { awaited: [2] })).toEqual(["done", "deciding", null, null]);
});

test("a party that lost its turn is skipped", () => {
  const parties = { 1: { resting: true }, 3: { lostTurn: true } };
  expect(statuses({ order: [1, 2, 3, 4, 0] }, { parties })).toEqual(["resting", "playing", "lostTurn", "next"]);
});

test("set-up, the Crisis and the end have no queue", () => {
  expect(statuses({ phase: "SETUP", turn: null }, { awaited: [4] })).toEqual(["ready", "ready", "ready", "deciding"]);
  expect(statuses({ phase: "CRISIS" })).toEqual([null, "playing", null, null]);
  expect(statuses({ phase: "OVER" })).toEqual([null, null, null, null]);
});
