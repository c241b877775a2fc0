import { describe, expect, test } from "vitest";
import { LOCALES } from "../../cards/schema/terms";
import { defaultSet } from "../../cards/sets";
import { HABIT_CHOICES } from "../../orders/habits";
import { faultsIn } from "../testing/faults";
import { habitNoteText, habitText } from ".";

const reader = (locale) => ({ set: defaultSet, locale, names: ["Ana", "Bo"], viewer: 0 });
const followed = (habit, fields = {}) => ({ type: "habitFollowed", habit, cards: [], ...fields });
const played = (card) => ({ cards: [card], played: card });
const missed = (question, cards = []) => ({ type: "momentMissed", question, cards });
const at = (moment) => ({ kind: "moment", moment });

const PALM = followed("combatCards", { ...played("gale-palm"), exhausted: "stoker", odds: 15 / 36 });
const MISSED = missed(at({ on: "attack", seat: 1, defender: 0 }), ["zip-line", "over-the-side"]);
const NOTES = [
  PALM,
  followed("combatCards", { odds: 26 / 36 }),
  followed("missionCards", { played: "stoker", cards: ["canary"], odds: 0.5 }),
  followed("freeAbilities", { played: "rain-witch", exhausted: "rain-witch", odds: 0.5 }),
  followed("freeAbilities", { played: "tea-master", odds: 0.5 }),
  followed("rerollLoss", played("second-wind")),
  followed("saveCharacter", { played: "ships-surgeon", exhausted: "ships-surgeon", about: "stoker" }),
  followed("stopHarm", { ...played("canary"), about: "sawn-planks" }),
  followed("freeCards", played("last-will")),
  followed("takeCard"),
  followed("weakestDies", { cards: ["stoker"] }),
  followed("giveUpLeast", { cards: ["canary", "lullaby"], about: "sudden-drop" }),
  followed("giveUpLeast", { exhausted: "stoker", about: "stale-air" }),
  followed("giveUpLeast", { nullified: "stoker", about: "leaden-rune" }),
  followed("eventChoices", { about: "updraught" }),
  followed("letAreasGo", { about: defaultSet.areas[0].id }),
  followed("declineTrades"),
  MISSED,
  missed({ kind: "fight" }, ["gale-palm"]),
  missed({ kind: "saveArea", area: defaultSet.areas[0].id, seeker: 1 }),
  missed(at({ on: "roll", seat: 0, of: "check", defender: null, dice: [2] })),
  missed(at({ on: "attempt", seat: 1, card: "the-white-ray" })),
  missed(at({ on: "death", seat: 0, card: "stoker" })),
  missed(at({ on: "trap", seat: 1, card: "sawn-planks", victims: [0] })),
];

describe.each(LOCALES)("in %s", (locale) => {
  test("each habit is a clean sentence of its own, which shows its percent if it has one", () => {
    const texts = HABIT_CHOICES.map(({ kind }) => habitText(locale, { kind }));
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts.flatMap((text) => faultsIn({ text, parts: [{ text, card: null, seat: null }] }, locale))).toEqual([]);
    for (const { kind, percent } of HABIT_CHOICES) {
      expect(habitText(locale, { kind, percent: 35 }).includes("35%")).toBe(percent !== undefined);
    }
  });

  test("each note is clean, and names every card that it cost", () => {
    expect(new Set(NOTES.flatMap((note) => note.habit ?? [])).size).toBe(HABIT_CHOICES.length);
    for (const note of NOTES) {
      const text = habitNoteText(reader(locale), note);
      expect(faultsIn(text, locale)).toEqual([]);
      const cost = [...note.cards, note.exhausted, note.nullified].filter(Boolean);
      expect(text.parts.map(({ card }) => card)).toEqual(expect.arrayContaining(cost));
    }
  });
});

test.each([
  ["en", PALM, "By habit, you played Gale Palm, exhausting Stoker, as your chance was 42%."],
  ["zh-Hant", PALM, "依照習慣，你在勝算 42% 時橫置「司爐工」，打出「烈風掌」。"],
  [
    "en",
    MISSED,
    "Time ran out to answer Bo’s attack on you, so you passed. You could have used Zip Line or Over the Side.",
  ],
  ["zh-Hant", MISSED, "你來不及回應Bo對你的攻擊，已自動略過。當時可以使用「滑索」或「翻舷開溜」。"],
])("a note reads well in %s", (locale, note, text) => {
  expect(habitNoteText(reader(locale), note).text).toBe(text);
});
