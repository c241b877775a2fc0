import { expect, test } from "vitest";
import { readFight } from "./verdict";

const side = (seat, combat, die = null) => ({ seat, combat, die });
const duel = { attacker: side(0, 11), defender: side(1, 8) };
const hunt = { attacker: side(0, 9), defender: side(null, 9) };

test.each([
  ["a lead before the dice", duel, 0, { ahead: "attacker", by: 3, headline: "youLead", note: "tieIsDraw" }],
  [
    "a lead that the dice turn",
    { attacker: side(0, 11, 1), defender: side(1, 8, 6) },
    0,
    { ahead: "defender", by: 2, headline: "leads" },
  ],
  ["a creature's equal", hunt, 0, { ahead: null, headline: "level", note: "tieToParty" }],
  [
    "a tie with a creature",
    { ...hunt, result: "WON", margin: 0 },
    0,
    { headline: "youWon", note: "tieToParty", tone: "good" },
  ],
  ["a draw", { ...duel, result: "DRAWN", margin: 0 }, 0, { ahead: null, headline: "drawn", note: "noRematch" }],
  [
    "a defender's rout",
    { ...duel, result: "WON", margin: 5, isDeadly: true },
    1,
    { headline: "youLost", note: "deadlyToYou", tone: "bad" },
  ],
  ["a defender's win", { ...duel, result: "LOST", margin: 1 }, 1, { ahead: "defender", headline: "youWon" }],
  [
    "a creature's win, to someone with no seat",
    { ...hunt, result: "LOST", margin: 1 },
    null,
    { headline: "won", tone: "plain" },
  ],
])("%s", (_, fight, viewer, reading) => {
  expect(readFight(fight, viewer)).toMatchObject(reading);
});
