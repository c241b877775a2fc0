import { expect, test } from "vitest";
import { CardSet } from "../../cards/card-set";
import { setFile } from "../../cards/schema/set";
import { LOCALES } from "../../cards/schema/terms";
import { cardText } from "..";

const both = (en, zh) => ({ en, "zh-Hant": zh });
const face = (id, en, zh) => ({ id, icon: "sword", name: both(en, zh) });

export const draw = (count = 1) => ({ do: "draw", count });
export const combat = (amount, during?) => ({ do: "boost", stat: "combat", amount, during });
export const speed = (amount, during?) => ({ do: "boost", stat: "speed", amount, during });
export const forEach = (who, ...effects) => ({ do: "for", who, effects });
export const branches = [[draw(2)], [forEach("target", { do: "expel" })]];

const PLAIN = {
  characters: { combat: 1, speed: 1 },
  areas: { level: 1, kinds: ["ruin"], hue: 0, table: [0, 0, 0, 0, 0, 0], rewards: {} },
  missions: { steps: [{ at: ["ruin"], tasks: [] }], bonus: {} },
  finals: { steps: [{ at: ["ruin"], tasks: [] }], crisis: 3, crisisTasks: [{ do: "check", over: 9 }] },
  advantages: { type: "plot" },
  encounters: { level: 1 },
};

const drawing = { timing: "reset", effects: [draw()] };
const CARDS = {
  characters: [
    { ...face("scout", "Scout", "斥候"), abilities: [drawing] },
    { ...face("monk", "Monk", "武僧"), abilities: [drawing, { timing: "combat", effects: [combat(2)] }] },
    { ...face("twin", "Twin", "雙子"), abilities: [drawing, { ...drawing, cost: "exhaust" }] },
  ],
  areas: [face("marsh", "Marsh", "沼澤"), face("tower", "Tower", "高塔")],
  missions: [face("hunt", "Hunt", "狩獵"), face("heist", "Heist", "竊案")],
  finals: [face("doom", "Doom", "末日")],
  advantages: [
    {
      ...face("hex", "Hex", "詛咒"),
      form: "instant",
      timing: "movement",
      target: { pick: "rival" },
      effects: [{ do: "choose", branches }],
    },
    { ...face("pit", "Pit", "陷坑"), form: "trap", effects: [draw()] },
    { ...face("guild", "Guild", "公會"), form: "organization" },
    { ...face("rebels", "Rebels", "叛軍"), form: "faction" },
  ],
  encounters: [{ ...face("ogre", "Ogre", "巨魔"), form: "creature", combat: 5, creatureKind: "beast" }],
};

/** The fixture's cards, and `tested` in one pile. It skips the checks between cards, which text does not rely on. */
export function setWith(pile?, tested?) {
  const piles = Object.entries(CARDS).map(([name, cards]) => {
    const all = name === pile ? [...cards, { ...face("tested", "Tested", "測試"), ...tested }] : cards;
    return [name, all.map((card) => ({ ...PLAIN[name], ...card }))];
  });
  return new CardSet(
    setFile.parse({
      format: 1,
      name: both("Words", "文字"),
      areaKinds: [
        { id: "ruin", name: both("ruin", "遺跡") },
        { id: "isle", name: both("island", "島嶼") },
      ],
      creatureKinds: [
        { id: "beast", name: both("beast", "野獸") },
        { id: "undead", name: both("undead", "不死族"), plural: { en: "the undead" } },
        { id: "unicorn", name: both("unicorn", "獨角獸") },
      ],
      ...Object.fromEntries(piles),
    }),
  );
}

const set = setWith();

/** The reader sits in seat 0. */
export const reader = (locale) => ({ set, locale, names: ["Ana", "Bo", "Cy"], viewer: 0 });

/** A card's lines, with " / " between them. */
export function linesOf(pile, card, locale) {
  return cardText(setWith(pile, card), locale, "tested")
    .lines.map(({ text }) => text)
    .join(" / ");
}

export const instant = (action, locale) =>
  linesOf("advantages", { form: "instant", timing: "reset", effects: [draw()], ...action }, locale);

/** A test for each row: an input, its English, and its Chinese. */
export function says(title, render, rows) {
  for (const [input, ...expected] of rows) {
    test(`${title}: ${expected[0]}`, () => {
      expect(LOCALES.map((locale) => render(input, locale))).toEqual(expected);
    });
  }
}
