import { expect, test } from "vitest";
import { isRealChoice, playedGame } from "./games";
import { ourSide } from "./sides";

const discarding = (min, ...cards) => ({
  min,
  options: cards.map((card, at) => ({ id: `${card}:${at}`, choice: { do: "discard", card } })),
});

test("a prompt counts only if its answers differ", () => {
  expect(isRealChoice(discarding(1, "a", "b"))).toBe(true);
  expect(isRealChoice(discarding(2, "a", "a", "b"))).toBe(true);
  expect(isRealChoice(discarding(1, "a"))).toBe(false);
  expect(isRealChoice(discarding(2, "a", "b"))).toBe(false);
  expect(isRealChoice(discarding(2, "a", "a", "a"))).toBe(false);
});

test("a pass counts real choices alone, and fails unless it plays the game to its end", () => {
  const game = playedGame(0);
  const pass = ourSide([game])();
  pass.check();
  expect(pass.answers).toBe(game.choices);
  expect(pass.answers).toBeLessThan(game.inputs.length / 2);
  expect(ourSide([{ ...game, inputs: game.inputs.slice(0, -1) }])().check).toThrow();
});
