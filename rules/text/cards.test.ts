import { expect, test } from "vitest";
import { cardText, dieRanges } from ".";
import { combat, draw, linesOf, says, setWith } from "./testing/fixture";

const of = (pile) => (card, locale) => linesOf(pile, card, locale);
const behind = { is: "behind" };
const plus = (stat, amount, when?) => ({ stat, amount, when });
const ability = (details) => ({ abilities: [{ timing: "reset", effects: [draw()], ...details }] });

says("character", of("characters"), [
  [{}, "", ""],
  [
    { passives: [plus("combat", 2, behind), plus("handLimit", -1), plus("speed", 1, behind), plus("draw", 2)] },
    "+2 Combat and +1 Speed while behind on missions. / −1 hand limit and +2 cards from advantage rewards.",
    "完成的任務數落後時，戰鬥力 +2、速度 +1。 / 手牌上限 −1、優勢獎賞的抽牌數 +2。",
  ],
  [ability({}), "Reset, once a round: Draw an advantage.", "重置，每回合一次：抽 1 張優勢卡。"],
  [
    ability({ timing: "movement", cost: "exhaust" }),
    "Movement, exhaust: Draw an advantage.",
    "移動，橫置：抽 1 張優勢卡。",
  ],
  [
    ability({ timing: "combat", cost: "discard", when: behind, effects: [combat(2)] }),
    "Combat, only while behind on missions, discard an advantage: +2 Combat.",
    "戰鬥，僅限完成的任務數落後時，棄掉 1 張優勢卡：戰鬥力 +2。",
  ],
  [
    ability({ cost: "exhaust", effects: [{ do: "ready", which: "one" }] }),
    "Reset, once a round, exhaust: Ready one of your characters.",
    "重置，每回合一次，橫置：轉正你的一名角色。",
  ],
  [
    ability({ timing: "interruption", cost: "exhaust", answers: [{ on: "attack", whose: "yours" }] }),
    "Interruption, exhaust: When you are attacked, draw an advantage.",
    "中斷，橫置：當你受到攻擊時，抽 1 張優勢卡。",
  ],
]);

says("advantage", of("advantages"), [
  [
    { form: "instant", timing: "combat", when: { is: "fightingCreature" }, effects: [combat(4)] },
    "Only against creatures: +4 Combat.",
    "僅限與生物戰鬥時：戰鬥力 +4。",
  ],
  [{ form: "organization", passives: [plus("draw", 1)] }, "+1 card from advantage rewards.", "優勢獎賞的抽牌數 +1。"],
  [
    { form: "faction", passives: [plus("speed", 1)], ...ability({}) },
    "+1 Speed. / Reset, once a round: Draw an advantage.",
    "速度 +1。 / 重置，每回合一次：抽 1 張優勢卡。",
  ],
]);

says("area", of("areas"), [
  [{ rewards: { advantages: 2, recruit: true } }, "", ""],
  [
    { passives: [plus("speed", -1)], special: [{ do: "expel" }], rewards: { special: [combat(3, "nextRound")] } },
    "Parties here get −1 Speed. / Special roll: You are expelled. / EX reward: +3 Combat next round.",
    "此區域的隊伍速度 −1。 / 特殊結果：你被逐出。 / EX 獎賞：下回合戰鬥力 +3。",
  ],
]);

says("encounter", of("encounters"), [
  [
    { form: "creature", combat: 3, creatureKind: "beast", onWin: [draw()], onLoss: [{ do: "loseTurn" }] },
    "On a win: Draw an advantage. / On a loss: You lose your turn.",
    "獲勝時：抽 1 張優勢卡。 / 落敗時：你失去回合。",
  ],
  [{ form: "event", effects: [combat(1)] }, "+1 Combat this round.", "本回合戰鬥力 +1。"],
]);

const fight = { do: "fight", combat: 9, kind: "beast" };
const check = { do: "check", over: 8 };
const ruin = (...tasks) => ({ at: ["ruin"], tasks });
const isle = (...tasks) => ({ at: ["isle"], tasks });

says("mission", of("missions"), [
  [
    { steps: [ruin(), ruin()], route: "hold", keepsProgress: true },
    "Visit a ruin area two rounds running. / Only leaving the area erases your progress.",
    "在遺跡連續停留 2 回合。 / 只有離開該區域才會使進度歸零。",
  ],
  [
    { steps: [ruin({ do: "pay", count: 2 }, { do: "encounters", count: 1 }, check)] },
    "In a ruin area: Discard 2 advantages, survive an encounter, then beat 8 in a Speed check.",
    "在遺跡：棄掉 2 張優勢卡，撐過 1 次遭遇，再通過速度檢定（大於 8）。",
  ],
  [
    { steps: [isle(fight, fight)], bonus: { passives: [plus("combat", 2)], ...ability({}) } },
    "In an island area: Defeat a beast (Combat 9) twice. / Bonus: +2 Combat. / Reset, once a round: Draw an advantage.",
    "在島嶼：連續 2 次擊敗戰鬥力 9 的野獸。 / 完成加成：戰鬥力 +2。 / 重置，每回合一次：抽 1 張優勢卡。",
  ],
  [
    { steps: [ruin(fight), ruin(fight)], keepsProgress: true },
    "In a ruin area, twice: Defeat a beast (Combat 9). / Failing a step keeps your progress.",
    "在遺跡，共 2 次：擊敗戰鬥力 9 的野獸。 / 失敗時保留進度。",
  ],
  [
    { steps: [ruin(check), ruin(check), ruin(check)], route: "hold" },
    "In a ruin area, three rounds running: Beat 8 in a Speed check. / Leaving the area erases your progress.",
    "在遺跡，連續 3 回合：通過速度檢定（大於 8）。 / 離開該區域則進度歸零。",
  ],
  [
    { steps: [ruin(), ruin(), ruin()], route: "hold" },
    "Visit a ruin area three rounds running. / Leaving the area erases your progress.",
    "在遺跡連續停留 3 回合。 / 離開該區域則進度歸零。",
  ],
  [{ steps: [ruin(), ruin()] }, "Visit a ruin area twice.", "造訪遺跡 2 次。"],
  [{ steps: [ruin(), ruin(), ruin()], route: "tour" }, "Visit three different ruin areas.", "造訪 3 處不同的遺跡。"],
  [
    { steps: [ruin(check), ruin(check), isle()], route: "tour" },
    "1–2. In two different ruin areas: Beat 8 in a Speed check. / 3. Visit an island area. / Each step needs a different area.",
    "1–2. 在 2 處不同的遺跡：通過速度檢定（大於 8）。 / 3. 造訪島嶼。 / 每一步須在不同的區域。",
  ],
  [
    { steps: [ruin(), ruin(check), ruin(check), ruin(fight)] },
    "In a ruin area, one step a round: / 1. Spend a round there. / 2–3. Twice: Beat 8 in a Speed check. / 4. Defeat a beast (Combat 9).",
    "在遺跡，每回合一步： / 1. 停留 1 回合。 / 2–3. 每一步都要通過速度檢定（大於 8）。 / 4. 擊敗戰鬥力 9 的野獸。",
  ],
]);

says("final mission", of("finals"), [
  [
    { steps: [ruin(fight)], crisis: 1, crisisTasks: [check, fight] },
    "In a ruin area: Defeat a beast (Combat 9). / Crisis after 1 round: Beat 8 in a Speed check, then defeat a beast (Combat 9).",
    "在遺跡：擊敗戰鬥力 9 的野獸。 / 危機（1 回合後）：通過速度檢定（大於 8），再擊敗戰鬥力 9 的野獸。",
  ],
  [
    { steps: [ruin(check)], crisis: 4 },
    "In a ruin area: Beat 8 in a Speed check. / Crisis after 4 rounds: Beat 9 in a Speed check.",
    "在遺跡：通過速度檢定（大於 8）。 / 危機（4 回合後）：通過速度檢定（大於 9）。",
  ],
]);

test("a name or flavour in one language stands in for the other", () => {
  const set = setWith("characters", { name: { en: "Poet" }, flavour: { "zh-Hant": "風停了。" } });
  for (const locale of ["en", "zh-Hant"]) {
    expect(cardText(set, locale, "tested")).toMatchObject({ name: "Poet", flavour: "風停了。" });
  }
  expect(cardText(set, "en", "scout").flavour).toBeNull();
});

test("areas and creatures name their kinds", () => {
  const set = setWith("areas", { kinds: ["isle", "ruin"] });
  expect(cardText(set, "en", "tested").kinds).toEqual(["island", "ruin"]);
  expect(cardText(set, "zh-Hant", "ogre").kinds).toEqual(["野獸"]);
  expect(cardText(set, "en", "scout").kinds).toEqual([]);
});

test("a die table is grouped into ranges of neighbouring faces", () => {
  expect(dieRanges({ table: [0, 0, 2, 2, 0, "special"] })).toEqual([
    { from: 1, to: 2, encounters: 0, special: false },
    { from: 3, to: 4, encounters: 2, special: false },
    { from: 5, to: 5, encounters: 0, special: false },
    { from: 6, to: 6, encounters: 0, special: true },
  ]);
});
