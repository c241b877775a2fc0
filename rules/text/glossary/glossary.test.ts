import { expect, test } from "vitest";
import { TOPICS } from "../../../app/_rulebook/topics";
import { LOCALES } from "../../cards/schema/terms";
import { defaultSet } from "../../cards/sets";
import { cardText, KEYWORDS } from "..";
import { toText } from "../parts";
import { faultsIn } from "../testing/faults";
import { glossary } from ".";
import { searchText, termsOf } from "./card-terms";

const terms = (id, locale = "en") => termsOf(defaultSet.card(id), cardText(defaultSet, locale, id).lines);

test.each(LOCALES)(
  "%s explains every keyword, cleanly, under a name of its own and a topic of the rulebook",
  (locale) => {
    const entries = glossary(locale);
    expect(entries.map(({ term }) => term)).toEqual(expect.arrayContaining([...KEYWORDS]));
    expect(entries.flatMap(({ meaning }) => faultsIn(toText(meaning), locale))).toEqual([]);
    expect(new Set(entries.map(({ name }) => name)).size).toBe(entries.length);
    expect(entries.filter(({ topic }) => !TOPICS.includes(topic))).toEqual([]);
  },
);

test("a card's terms are its keywords, its symbols and its kind, each once", () => {
  expect(terms("rope-dancer")).toEqual([
    "interruption",
    "exhaust",
    "speedCheck",
    "trickery",
    "combatStat",
    "speedStat",
    "character",
  ]);
  expect(terms("hornet-jar")).toEqual(["trap", "plot", "advantage"]);
  expect(terms("gale-palm")).toEqual(["combat", "ki", "advantage"]);
  expect(terms("fog-widow")).toEqual(["combatStat", "level", "creature"]);
  expect(terms("balloon-yard")).toEqual([
    "specialReward",
    "recruit",
    "missionReward",
    "trade",
    "level",
    "dieTable",
    "area",
  ]);
});

test("both languages mark the same terms on every shipped card", () => {
  const marked = (locale) => Object.fromEntries(defaultSet.cards.map(({ id }) => [id, terms(id, locale).sort()]));
  expect(marked("zh-Hant")).toEqual(marked("en"));
});

test("a card is found by its name, labels and text in either language", () => {
  const text = searchText(defaultSet, defaultSet.card("rope-dancer"));
  for (const words of ["Rope Dancer", "走索人", "Trickery", "詭計", "reroll your die", "速度檢定"])
    expect(text).toContain(words);
});
