import { expect, test } from "vitest";
import { randomOptions, seededRandom } from "../bots";
import { CardSet } from "../cards/card-set";
import { defaultSet } from "../cards/sets";
import { cloneState } from "./clone";
import { apply, createGame, prompts } from "./engine";

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

test("a clone equals its state, and shares nothing that the rules go on to change", () => {
  const seen = new Set();
  const set = new CardSet(structuredClone(defaultSet.data));
  for (const digit of "1234") {
    const random = seededRandom(digit);
    let { state } = createGame(set, { players: 5, seed: digit.repeat(64) });
    for (let answers = 0; state.phase !== "over"; answers++) {
      if (answers % 50 === 0) expect(cloneState(state)).toStrictEqual(state);
      const [prompt] = prompts(set, frozen(state));
      const applied = apply(set, state, {
        seat: prompt.seat,
        promptId: prompt.id,
        optionIds: randomOptions(prompt, random),
      });
      for (const { event } of applied.happenings) seen.add(event.type);
      state = applied.state;
    }
  }
  // These reach into frames lower in the stack.
  expect([...seen]).toEqual(expect.arrayContaining(["rerolled", "cancelled", "foeChanged"]));
});
