import { describe, expect, test } from "vitest";
import { LOCALES } from "../cards/schema/terms";
import * as cards from "../testing";
import { Guide } from "../text/guidance";
import { missingActions } from "./missing";
import { sightOf } from "./sight";
import { unplayable } from "./unplayable";

const { answer, character, combat, instant, scene, coin, gem, key, map, rope, marsh, heath, market, crypt } = cards;
const { mage, monk, knight, squire, porter, wolf } = cards;

const sight = (table) => sightOf(table.set, table.ana.view);
const guide = (table, locale = "en") => new Guide({ set: table.set, locale, names: ["Ana", "Bo", "Cy"] }, sight(table));
const lacks = (table) => missingActions(sight(table)).map(({ lack }) => guide(table).lack(lack).text);
const able = (fields) => character("adept", { abilities: [{ timing: "reset", effects: [combat(1)], ...fields }] });
const reroll = answer("reroll", "roll", [{ do: "reroll", die: "own" }]);

function preview(table, id) {
  const { question, note, warnings, action } = guide(table).preview(
    table.ana.prompt.options.find((each) => each.id === id).choice,
  );
  return [question.text, note.text, ...warnings.map(({ text }) => text), action];
}

describe("an unplayable card says why", () => {
  const spell = instant("spell", "reset", [combat(1)], { type: "magic" });
  const shove = instant("shove", "reset", [cards.on("target", cards.EXPEL)], { target: { pick: "rival", here: true } });
  const [tired, hungry] = [able({ cost: "exhaust" }), able({ cost: "discard" })];
  test.each([
    [
      { hand: [cards.strike] },
      "It works only in a fight of yours, before the dice.",
      "只能在自己的戰鬥中、擲骰之前使用。",
    ],
    [
      { hand: [cards.counter] },
      "It works only when a rival plays an advantage or ability.",
      "只有當對手打出優勢卡或使用能力時才能使用。",
    ],
    [{ hand: [coin] }, "It works only if you have an empty hand.", "只有在你沒有手牌時才能使用。"],
    [{ hand: [shove] }, "It has no target: it needs a rival in your area.", "沒有合適的目標：需要同區域的一名對手。"],
    [
      { hand: [spell] },
      "It needs a magic character, and your party has none.",
      "需要橫置一名魔法系角色，但你的隊伍裡沒有。",
    ],
    [
      { hand: [spell], party: [mage], exhausted: [mage] },
      "It needs a ready magic character, and yours can’t pay again until next round.",
      "需要橫置一名魔法系角色，但你的都已橫置或被無效化。",
    ],
    [
      { party: [tired, monk], exhausted: [tired] },
      "An exhausted character can’t use abilities until next round.",
      "已橫置的角色在下回合前不能使用能力。",
    ],
    [
      { party: [tired, monk], nullified: [tired] },
      "A nullified character has no abilities until next round.",
      "被無效化的角色在下回合前沒有能力。",
    ],
    [{ party: [hungry, monk] }, "It costs an advantage, and your hand is empty.", "需要棄掉一張優勢卡，但你沒有手牌。"],
  ])("%#: $1", (ana, ...said) => {
    const table = scene({ turn: "reset", ana });
    const [{ reason }] = unplayable(sight(table));
    expect(LOCALES.map((locale) => guide(table, locale).reason(reason).text)).toEqual(said);
  });

  test("an ability that has been used this round", () => {
    const adept = able({});
    const table = scene({ turn: "reset", ana: { party: [adept, monk] } });
    expect(unplayable(sight(table))).toEqual([]);
    table.ana.uses(adept);
    expect(unplayable(sight(table))).toEqual([{ card: adept, ability: 0, reason: { is: "used" } }]);
  });
});

describe("a missing action says why", () => {
  test("attacks and trades, rival by rival", () => {
    const table = scene({
      turn: "interaction",
      ana: { in: market, hand: [coin] },
      bo: { in: market, party: [monk, knight, squire] },
      cy: { in: marsh },
    });
    expect(lacks(table)).toEqual([
      "You can’t attack Bo: your parties differ in size by more than one.",
      "You can attack only a rival who is in your area.",
      "Cy is not in an area marked Trade.",
    ]);
  });

  test("a second seek", () => {
    const table = scene({ from: "movement", order: ["bo", "ana"], decks: { area: [heath, market] } });
    table.bo.does("seek");
    expect(lacks(table)).toEqual(["Somebody has already sought a new area this round."]);
  });

  test("rewards at a limit, and a mission for another kind of area", () => {
    const town = cards.area("town", {
      kinds: ["town"],
      rewards: { mission: true, recruit: true, advantages: 1, special: [combat(1)] },
    });
    const ana = {
      in: town,
      party: [monk, knight, squire, porter],
      hand: [coin, gem, key, map, rope],
      missions: [cards.errand],
    };
    expect(lacks(scene({ turn: "exploration", dice: [1], ana }))).toEqual([
      expect.stringMatching(/errand.* needs a ruin area\.$/i),
      "Your party is full, so you can’t recruit.",
      "Your hand is full, so you can’t draw.",
    ]);
  });

  test("an offer that cannot be sent", () => {
    const table = scene({
      turn: "interaction",
      ana: { in: market, party: [monk], hand: [coin] },
      bo: { in: market, hand: [gem, key, map, rope, cards.bell] },
    });
    table.ana.does("trade bo");
    expect(lacks(table)).toEqual(["An offer must move at least one card."]);
    table.ana.does(`give ${coin}`, `give ${monk}`);
    expect(lacks(table)).toEqual([
      "You must keep at least one character.",
      "Bo’s hand would be over its limit of 5. Even it out with an advantage.",
    ]);
    table.ana.does("back");
  });
});

describe("a preview", () => {
  const guarded = {
    turn: "movement",
    guardians: { [heath]: wolf },
    traps: [[cards.trap("pit", [cards.EXPEL]), heath, "bo"]],
  };

  test("names a guardian only once it is known, and warns of a trap without naming it", () => {
    const trap = "Bo’s trap lies there, and would spring on you.";
    expect(preview(scene(guarded), `move:${heath}`).slice(1)).toEqual([
      "You face its hidden guardian as you enter.",
      trap,
      "Enter and face it",
    ]);
    const [question, ...rest] = preview(scene({ ...guarded, faceUp: [heath] }), `move:${heath}`);
    expect(question).toMatch(/^Enter heath.*\? It is guarded by wolf/i);
    expect(rest).toEqual(["Lose the fight and you are expelled.", trap, "Enter and fight"]);
  });

  test("warns that leaving erases a held mission, and gives the bonus that resting does give", () => {
    const vigil = cards.mission("vigil", { route: "hold", steps: [cards.inRuins(), cards.inRuins()] });
    const table = scene({ turn: "movement", ana: { in: crypt, begun: [{ card: vigil, passedAt: [crypt] }] } });
    expect(preview(table, `move:${crypt}`)).toHaveLength(3);
    const [, note, warning] = preview(table, "rest");
    expect(warning).toMatch(/^Leaving erases your progress/);
    table.ana.rests();
    const [{ bonus }] = table.ana.saw("rested");
    expect(note).toContain(`+${bonus} Combat and +${bonus} Speed`);
  });
});

describe("a moment says what its dice come to", () => {
  function standing(table) {
    const { text } = guide(table).why();
    while (table.ana.asked === "moment") table.ana.passes();
    expect(text).toMatch(/ You can interrupt with reroll.*\.$/i);
    return text.split(" You can")[0];
  }

  test.each([
    [[1, 6], "As it stands, you lose 4 to 9, and a character dies."],
    [[4, 3], "As it stands, Bo loses 6 to 7."],
    [[2, 2], "As it stands, it is a draw at 5."],
  ])("a fight that rolled %j", (dice, said) => {
    expect(standing(cards.duel({ ana: { hand: [reroll] }, dice }))).toBe(said);
  });

  test.each([
    [3, "As it stands, 5 + 3 = 8 fails: it must be over 8."],
    [4, "As it stands, 5 + 4 = 9 passes: it must be over 8."],
  ])("a Speed check that rolled %i", (die, said) => {
    expect(
      standing(cards.cast([{ do: "check", over: 8, pass: [combat(1)] }], { ana: { hand: [reroll] }, dice: [die] })),
    ).toBe(said);
  });

  test("an exploration", () => {
    expect(standing(cards.meeting([cards.breeze, cards.breeze], { ana: { hand: [reroll] } }))).toBe(
      "As it stands, that brings 2 encounters.",
    );
  });
});
