import { describe, expect, test } from "vitest";
import { defaultSet } from "../../cards/sets";
import { loadCardSet, sampleWorld, viewFor } from "../../index";
import { scene } from "../../testing/scene";
import { shortSet } from "../../testing/short-set";
import { character, crypt, errand, finalMission, foe, inRuins, mission } from "../../testing/test-cards";
import { chooseOptions, seededRandom } from "..";
import { bot, simulate } from "../testing/simulate";
import { chooseHard } from ".";

const GLANCE = { playouts: 32, trust: 0 };
const hasty = (set, view, random) => chooseHard(set, view, view.prompt, random, GLANCE);

describe("what the hard bot goes by", () => {
  const choose = (set, view) => hasty(set, view, seededRandom(1));
  const moves = [];
  simulate(defaultSet, [bot, bot], 7, ({ state, view }) => {
    if (view.prompt.question.kind === "movement" && moves.length < 5) moves.push(structuredClone({ state, view }));
  });

  test("its choice stays the same when the hidden cards change", () => {
    const random = seededRandom("worlds");
    for (const { state, view } of moves) {
      const world = sampleWorld(defaultSet, view, random);
      expect(world.decks.advantage).not.toEqual(state.decks.advantage);
      expect(choose(defaultSet, viewFor(defaultSet, world, view.viewer))).toEqual(choose(defaultSet, view));
    }
  });

  test("its choice stays the same when every card has another id", () => {
    const ids = defaultSet.cards.map(({ id }) => id).reverse();
    const swap = (_, each) => (ids.includes(each) ? `card-${ids.indexOf(each)}` : each);
    const set = loadCardSet(JSON.parse(JSON.stringify(defaultSet.data), swap));
    const place = (view, [picked]) => view.prompt.options.findIndex(({ id }) => id === picked);
    for (const { state, view } of moves) {
      const renamed = viewFor(set, JSON.parse(JSON.stringify(state), swap), view.viewer);
      expect(place(renamed, choose(set, renamed))).toBe(place(view, choose(defaultSet, view)));
    }
  });
});

test("it attacks at long odds a rival who would otherwise win first, where normal does not", () => {
  const final = finalMission("last-door", { steps: [inRuins(foe(1))] });
  const chore = mission("chore", { steps: [inRuins(foe(1))] });
  const party = (name, combat) => [character(name, { combat }), character(`${name}-mate`, { combat: 1 })];
  const table = scene({
    from: "interaction",
    round: 8,
    crisisRound: 12,
    final,
    order: ["bo", "ana"],
    ana: { in: crypt, party: party("underdog", 8), completed: [chore] },
    bo: { in: crypt, party: party("favourite", 10), completed: [errand] },
  });
  table.bo.passes();
  const view = viewFor(table.set, table.state, 0);
  const pick = (level) => chooseOptions(table.set, view, seededRandom(1), level);
  expect([pick("normal"), pick("hard")]).toEqual([["pass"], ["attack:1"]]);
});

test.each([2, 3, 4, 5])("it plays a short game of %i to its end, and never backs out of a choice", (players) => {
  const picks = [];
  const { state } = simulate(shortSet, Array(players).fill(bot).with(0, hasty), players, (made) =>
    picks.push(...made.optionIds),
  );
  expect(state.winner).not.toBeNull();
  expect(picks).not.toContain("back");
});
