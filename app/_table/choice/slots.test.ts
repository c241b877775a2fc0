import { expect, test } from "vitest";
import { layOut } from "./slots";

const party = (seat, held) => ({
  seat,
  characters: [],
  hand: null,
  missions: [],
  secretMissions: null,
  organization: null,
  faction: null,
  ...held,
});
const table = {
  areas: [{ card: "marsh" }],
  parties: [
    party(0, {
      characters: [{ card: "monk" }],
      hand: ["map", "guild", "map"],
      organization: "guild",
      secretMissions: ["bell"],
    }),
    party(1, { characters: [{ card: "thief" }] }),
  ],
};

/** Where each option lands, by its place in the prompt. */
function placed(kind, options, max = 1) {
  const full = options.map((option, id) => ({ id, card: null, area: null, seat: null, ...option }));
  const { slots, buttons } = layOut({ kind, min: max, max, options: full }, table, 0);
  const ids = (list) => list.map(({ id }) => id);
  return { ...Object.fromEntries(slots.map((slot) => [slot.key, ids(slot.options)])), buttons: ids(buttons) };
}

test("a card carries all its options, on every copy in hand", () => {
  const options = [
    { kind: "PLAY", card: "map" },
    { kind: "DISCARD", card: "map" },
    { kind: "USE", card: "monk" },
    { kind: "PASS" },
  ];
  expect(placed("RESET", options)).toEqual({
    "hand:map:0": [0, 1],
    "hand:map:1": [0, 1],
    "party:monk:0": [2],
    buttons: [3],
  });
});

test("where several are picked, each copy stands for one option", () => {
  const options = ["map", "guild", "map"].map((card) => ({ kind: "DISCARD", card }));
  expect(placed("DISCARD", options, 2)).toEqual({
    "hand:map:0": [0],
    "hand:guild:0": [1],
    "hand:map:1": [2],
    buttons: [],
  });
});

test("an organization in play and its copy in hand each carry their own options, in whatever order", () => {
  const options = [{ kind: "PLAY" }, { kind: "USE" }, { kind: "DISCARD" }, { kind: "DISCARD", inPlay: true }].map(
    (option) => ({ ...option, card: "guild" }),
  );
  expect(placed("RESET", options)).toEqual({ "hand:guild:0": [0, 2], "party:guild:0": [1, 3], buttons: [] });
  expect(placed("RESET", options.toReversed())).toEqual({
    "hand:guild:0": [1, 3],
    "party:guild:0": [0, 2],
    buttons: [],
  });
});

test("a discarded card is offered in the tray, though a copy is in hand", () => {
  expect(placed("RECLAIM", [{ kind: "PICK_CARD", card: "map" }])).toEqual({ "tray:map:0": [0], buttons: [] });
});

test("a rival's character, a mission to try and a discarded area go in the tray", () => {
  const options = [
    { kind: "PICK_CARD", card: "thief" },
    { kind: "ATTEMPT", card: "bell" },
    { kind: "SEEK", area: "keep" },
    { kind: "MOVE", area: "marsh" },
    { kind: "SEEK" },
  ];
  expect(placed("TARGET", options)).toEqual({
    "tray:thief:0": [0],
    "tray:bell:0": [1],
    "tray:keep:0": [2],
    "areas:marsh:0": [3],
    buttons: [4],
  });
});

test("a rival is touched, and the viewer's own seat is a button", () => {
  const options = [
    { kind: "ATTACK", seat: 1 },
    { kind: "TRADE", seat: 1 },
    { kind: "PICK_SEAT", seat: 0 },
  ];
  expect(placed("INTERACTION", options)).toEqual({ "rivals:1:0": [0, 1], buttons: [2] });
});
