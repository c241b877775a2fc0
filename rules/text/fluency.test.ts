import { describe, expect, test } from "vitest";
import { CardSet } from "../cards/card-set";
import { GROUPS } from "../cards/schema/effect";
import { LOCALES } from "../cards/schema/terms";
import { defaultSet } from "../cards/sets";
import { cardText, eventText, optionLabel, promptText } from ".";
import { faultsIn } from "./testing/faults";
import { combat, draw, forEach, setWith } from "./testing/fixture";
import { randomGame } from "./testing/games";

const NAMES = ["@ana", "@bo", "@cy", "@di", "@ed"];

/** Effects of each grammatical shape: an order, a state, a boost, a subject of its own, a target. */
const LEAVES = [
  [draw()],
  [{ do: "expel" }, { do: "loseTurn" }],
  [combat({ each: 1, per: "character" }), draw(2)],
  [{ do: "foe", amount: 1 }, combat(1)],
  [{ do: "kill", which: "strongest" }],
  [{ do: "steal", from: "target" }],
];
const WRAPPERS = [
  ...GROUPS.map((who) => (effects) => [forEach(who, ...effects)]),
  (effects) => [{ do: "if", when: { is: "behind" }, effects }, draw()],
  (effects) => [{ do: "if", when: { is: "attempting" }, effects, otherwise: effects }],
  (effects) => [{ do: "choose", branches: [effects, [draw()]] }],
  (effects) => [
    {
      do: "roll",
      results: [
        { upTo: 1, effects },
        { upTo: 6, effects: [] },
      ],
    },
    ...effects,
  ],
  (effects) => [{ do: "check", over: 5, fail: effects }],
  (effects) => [{ do: "check", over: 5, pass: effects }],
];

describe.each(LOCALES)("in %s", (locale) => {
  const faultsOfCard = (set, id) => cardText(set, locale, id).lines.flatMap((line) => faultsIn(line, locale));

  test("the check for sloppy text can fail", () => {
    const parts = [{ text: "Then, then draw undefined .", card: null, seat: null }];
    expect(faultsIn({ text: parts[0].text, parts }, locale).length).toBeGreaterThan(2);
  });

  test("every shipped card reads cleanly", () => {
    expect(defaultSet.cards.flatMap(({ id }) => faultsOfCard(defaultSet, id))).toEqual([]);
  });

  test("any combinator inside any other reads cleanly", () => {
    const trees = WRAPPERS.flatMap((outer) => WRAPPERS.flatMap((inner) => LEAVES.map((leaf) => outer(inner(leaf)))));
    const forms = [{ form: "trap" }, { form: "instant", timing: "interruption", target: { pick: "rival" } }];
    const cards = trees.flatMap((effects) => forms.map((form) => ({ ...form, name: { en: "Nested" }, effects })));
    const set = new CardSet({ ...setWith().data, advantages: cards.map((card, at) => ({ ...card, id: `n${at}` })) });
    expect(set.advantages.flatMap(({ id }) => faultsOfCard(set, id))).toEqual([]);
  });

  test.each([2, 3, 4, 5])(
    "all of a random game for %i reads cleanly, and different choices read differently",
    (players) => {
      const reader = { set: defaultSet, locale, names: NAMES.slice(0, players), viewer: 0 };
      const texts = [];
      for (const item of randomGame(defaultSet, players, players)) {
        if ("type" in item) {
          texts.push(eventText(reader, item));
          continue;
        }
        const labels = item.options.map(({ choice }) => optionLabel(reader, item, choice));
        const choices = new Set(item.options.map(({ choice }) => JSON.stringify(choice)));
        expect(new Set(labels.map(({ text }) => text)).size).toBe(choices.size);
        texts.push(promptText(reader, item), ...labels);
      }
      expect(texts.length).toBeGreaterThan(200);
      expect(texts.flatMap((text) => faultsIn(text, locale))).toEqual([]);
      expect(
        texts.flatMap(({ parts }) => parts).filter(({ text, seat }) => text.includes("@") && seat === null),
      ).toEqual([]);
    },
  );
});
