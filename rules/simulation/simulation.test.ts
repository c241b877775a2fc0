import { expect, test } from "vitest";
import { shortSet } from "../testing/short-set";
import { simulateGame } from ".";
import { outcomeOf } from "./outcome";
import { playGame } from "./play";

const series = { seed: 1, bots: ["normal", "random", "easy"], rotate: false };

test("a game depends on its seed and its number alone", () => {
  const game = simulateGame(shortSet, series, 4);
  expect(simulateGame(shortSet, { ...series, seed: 2 }, 4)).not.toEqual(game);
  expect(simulateGame(shortSet, series, 5)).not.toEqual(game);
  expect(simulateGame(shortSet, series, 4)).toEqual(game);
});

test("rotating moves the bots one seat along with each game", () => {
  expect(simulateGame(shortSet, { ...series, rotate: true }, 1).bots).toEqual(["random", "easy", "normal"]);
});

test("an illegal answer stops the game", () => {
  const cheat = () => ["win"];
  expect(() => playGame(shortSet, "0".repeat(64), [cheat, cheat])).toThrow('"win" was refused as unknownOption');
});

test("an outcome is read from the events, secret ones included", () => {
  const secret = (event, secrets) => ({ event, secret: { seats: [event.seat], event: { ...event, ...secrets } } });
  const happenings = [
    secret({ type: "dealt", seat: 0, missions: null }, { missions: ["hunt", "race"] }),
    secret({ type: "dealt", seat: 1, missions: null }, { missions: ["heist", "vigil"] }),
    secret({ type: "trapLaid", seat: 1, card: null }, { card: "pit" }),
    ...[
      { type: "characterJoined", seat: 1, card: "monk", how: "start" },
      { type: "characterJoined", seat: 0, card: "scout", how: "start" },
      { type: "roundBegan", round: 2 },
      { type: "characterJoined", seat: 0, card: "titan", how: "legend" },
      { type: "encounterIgnored", seat: 0, card: "ogre" },
      { type: "attacked", seat: 0 },
      { type: "attacked", seat: 1 },
      { type: "offered", seat: 1 },
      { type: "missionCompleted", seat: 1, card: "heist" },
      { type: "roundBegan", round: 3 },
      { type: "finalRevealed", seat: null },
      { type: "phaseBegan", phase: "crisis" },
      { type: "missionCompleted", seat: 0, card: "dragon" },
    ].map((event) => ({ event })),
  ];
  expect(outcomeOf({ state: { round: 3, winner: 0, final: "dragon" }, happenings })).toEqual({
    rounds: 3,
    winner: 0,
    starts: [
      { character: "scout", missions: ["hunt", "race"] },
      { character: "monk", missions: ["heist", "vigil"] },
    ],
    completions: [{ seat: 1, card: "heist", round: 2 }],
    final: "dragon",
    reveal: { round: 3, byItself: true },
    reachedCrisis: true,
    counts: { attack: 2, trade: 0, legend: 1, sprungTrap: 0, discardedArea: 0 },
    used: ["pit", "monk", "scout", "titan"],
  });
});
