import { deepStrictEqual, ok } from "node:assert";
import { expect, test } from "vitest";
import { Game } from "../engine/game";
import { sightOf } from "../guidance/sight";
import { apply, viewFor } from "../index";
import { forRandomGames, movesOf } from "../properties/testing/random-games";
import { goalFor } from "./goal";
import { forecastPrompt } from "./prompt";
import { expectAgreement } from "./testing/agreement";
import { OutOfReach } from "./testing/brute-force";

/** Whether the option, as soon as it is picked or once the others pass, has its own seat roll or meet an encounter. */
function leadsToDice(set, state, { seat, id }, optionId) {
  const { happenings, state: next } = apply(set, state, { seat, promptId: id, optionIds: [optionId] });
  const first = happenings.slice(0, 2).map(({ event }) => event);
  const isCreature = ({ type, card }) => type === "met" && next.stack.some((frame) => frame.against?.card === card);
  return first.some(
    (event) => event.seat === seat && (["attacked", "attempted"].includes(event.type) || isCreature(event)),
  );
}

test("in random games, forecasts agree with playing the game out over every die", () => {
  const seen = new Set<string>();
  const checked = new Set<string>();
  forRandomGames(8, (game) => {
    const { set } = game;
    for (const { before, prompt, input } of movesOf(game)) {
      if (prompt.options.length === 1 || before.parties.some(({ sealed }, seat) => seat !== prompt.seat && sealed))
        continue;
      if (prompt.question.kind === "reset" || (prompt.question.kind === "movement" && game.random() < 0.6)) continue;
      const { standing, options } = forecastPrompt(sightOf(set, viewFor(set, before, prompt.seat)));
      const [picked] = input.optionIds;
      if (!standing && prompt.max === 1 && leadsToDice(set, before, prompt, picked)) ok(options.has(picked), picked);

      const own = prompt.question.kind === "explore" || !standing ? [] : [[undefined, standing]];
      for (const [pick, forecast] of [...own, ...options]) {
        const { stake, contests, helps, unknown } = forecast;
        const card = /^(play|use|attempt)/.test(pick) ? pick : helps[0]?.card;
        const sort = `${prompt.question.kind} ${stake}`;
        const key = `${sort} ${card} ${contests[0]?.rival === null}`;
        const isLong = ["guardian", "explore"].includes(stake) && before.decks.encounter.length > 8;
        if (unknown === 1 || isLong || seen.has(key)) continue;
        seen.add(key);
        try {
          expectAgreement(set, before, forecast, { seat: prompt.seat, pick, budget: 1500 });
          checked.add(key).add(sort);
        } catch (error) {
          if (!(error instanceof OutOfReach)) throw error;
        }
      }
    }
  });
  expect(checked.size).toBeGreaterThan(100);
  expect([...checked]).toEqual(
    expect.arrayContaining([
      ...["movement fight", "movement guardian", "interaction fight", "reward attempt", "fight fight"],
      ...["moment fight", "moment check", "moment attempt", "payer fight"],
    ]),
  );
}, 120_000);

test("odds and goal are the same whatever the hidden cards are", () => {
  let compared = 0;
  forRandomGames(4, (game) => {
    const { set, random } = game;
    for (const { before, prompt } of movesOf(game)) {
      if (random() > 0.1) continue;
      const sight = sightOf(set, viewFor(set, before, prompt.seat));
      // The real state in place of the made-up one: no figure may rest on a card that the player cannot see.
      const [madeUp, real] = [sight, { ...sight, game: new Game(set, before) }].map((each) => [
        forecastPrompt(each),
        goalFor(each),
      ]);
      deepStrictEqual(madeUp, real);
      compared++;
    }
  });
  expect(compared).toBeGreaterThan(150);
}, 120_000);
