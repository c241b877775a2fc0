import gameIcons from "@iconify-json/game-icons/icons.json";
import { describe, expect, test } from "vitest";
import { fitsStep, timingOf } from "../card-set";
import { powersOf, scriptsOf } from "../contents";
import { setFile } from "../schema/set";
import { LOCALES } from "../schema/terms";
import { defaultSet } from ".";
import { unusedVocabulary } from "./testing/vocabulary";

const { cards, decks, data, areas, advantages } = defaultSet;
const different = (values) => new Set(values).size;

describe("the shipped set", () => {
  test("seats five players, with decks of full size", () => {
    expect(defaultSet.maxPlayers).toBe(5);
    const least = { character: 24, legend: 6, area: 20, mission: 14, final: 4, advantage: 60, encounter: 44 };
    for (const [deck, size] of Object.entries(least)) expect(decks[deck].length, deck).toBeGreaterThanOrEqual(size);
    expect(different(decks.advantage)).toBeGreaterThanOrEqual(40);
    expect(different(decks.encounter)).toBeGreaterThanOrEqual(32);
  });

  test("has several of each special advantage", () => {
    const count = (form) => advantages.filter((card) => card.form === form).length;
    expect(count("trap")).toBeGreaterThanOrEqual(5);
    expect(count("organization")).toBeGreaterThanOrEqual(3);
    expect(count("faction")).toBeGreaterThanOrEqual(3);
    expect(advantages.filter((card) => timingOf(card) === "interruption").length).toBeGreaterThanOrEqual(8);
  });

  test("uses every word that the card schema allows", () => {
    expect(unusedVocabulary(setFile, data)).toEqual([]);
  });

  test("would be told of a mechanism that it dropped", () => {
    const unused = unusedVocabulary(setFile, { ...data, missions: data.missions.filter(({ route }) => !route) });
    expect(unused).toEqual(["route: hold", "route: tour"]);
  });

  test("gives every card an icon of its own", () => {
    const icons = cards.map(({ icon }) => icon);
    expect(icons.filter((icon) => !(icon in gameIcons.icons))).toEqual([]);
    expect(icons.filter((icon, at) => icons.indexOf(icon) !== at)).toEqual([]);
  });

  test.each(LOCALES)("gives every card flavour and a short name of its own in %s", (locale) => {
    const longest = locale === "en" ? 17 : 6;
    expect(cards.filter(({ name, flavour }) => !flavour[locale] || name[locale].length > longest)).toEqual([]);
    expect(different(cards.map(({ name }) => name[locale]))).toBe(cards.length);
  });

  test("spreads the areas' hues around the wheel", () => {
    const hues = areas.map(({ hue }) => hue).sort((a, b) => a - b);
    const gaps = hues.map((hue, at) => (hues[at + 1] ?? hues[0] + 360) - hue);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(9);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(36);
  });

  test("lets every step of a mission be tried in at least two areas of five", () => {
    for (const { id, steps } of [...data.missions, ...data.finals]) {
      for (const step of steps) {
        expect(areas.filter((area) => fitsStep(area, step)).length / areas.length, id).toBeGreaterThanOrEqual(0.4);
      }
    }
  });

  test("has one card, in one copy, that answers every moment", () => {
    const answersAll = ({ action }) => action?.timing === "interruption" && !action.answers;
    expect(cards.filter((card) => scriptsOf(card).some(answersAll))).toMatchObject([{ copies: 1 }]);
  });

  test("has no lasting ability that waits on other parties' moments", () => {
    const triggers = cards.flatMap((card) => powersOf(card).abilities).flatMap(({ answers }) => answers ?? []);
    expect(new Set(triggers.map(({ whose }) => whose))).toEqual(new Set(["yours"]));
  });
});
