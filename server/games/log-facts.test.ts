import { expect, test } from "vitest";
import { factsOf, NO_FACTS, sidesOf } from "./log-facts";

test.each([
  [{ type: "drew", seat: 1, count: 2, cards: null }, { seat: 1 }],
  [
    { type: "drew", seat: 1, count: 2, cards: ["hex", "pit"] },
    { seat: 1, card: "hex" },
  ],
  [
    { type: "scouted", seat: 1, area: "marsh", card: null },
    { seat: 1, area: "marsh" },
  ],
  [
    { type: "met", seat: 0, card: "wolf", guards: "marsh" },
    { seat: 0, card: "wolf", area: "marsh" },
  ],
  [
    { type: "explored", seat: 0, area: "marsh", die: 5, result: 1 },
    { seat: 0, area: "marsh", die: 5 },
  ],
  [
    { type: "rolled", seat: 0, card: "hex", die: 2 },
    { seat: 0, card: "hex", die: 2 },
  ],
  [
    { type: "played", seat: 1, card: "hex", targetSeat: 0 },
    { seat: 1, card: "hex", otherSeats: [0] },
  ],
  [
    { type: "trapSprung", seat: 2, area: "marsh", card: "pit", victims: [0, 1] },
    { seat: 2, area: "marsh", card: "pit", otherSeats: [0, 1] },
  ],
  [{ type: "phaseBegan", phase: "crisis" }, { isCrisis: true }],
  [{ type: "phaseBegan", phase: "movement" }, {}],
  [{ type: "gameEnded", winner: 0 }, { seat: 0 }],
])("the facts of %j", (event, facts) => {
  expect(factsOf(event)).toEqual({ ...NO_FACTS, ...facts });
});

test("a creature's side has its card and no seat", () => {
  const scores = [
    { value: 6, die: 3 },
    { value: 5, die: 4 },
  ];
  const fight = { type: "fightDecided", seat: 1, against: { card: "wolf", creatureKind: "beast" }, scores };
  expect(factsOf(fight)).toMatchObject({ card: "wolf", otherSeats: [] });
  expect(sidesOf(fight)).toEqual([
    { seat: 1, card: null, value: 6, die: 3 },
    { seat: null, card: "wolf", value: 5, die: 4 },
  ]);
});
