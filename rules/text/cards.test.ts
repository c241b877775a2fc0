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
  [ability({}), "Reset (once a round): Draw an advantage.", "重置（每回合一次）：抽 1 張優勢卡。"],
  [
    ability({ timing: "movement", cost: "exhaust" }),
    "Movement (exhaust): Draw an advantage.",
    "移動（橫置）：抽 1 張優勢卡。",
  ],
  [
    ability({ timing: "combat", cost: "discard", when: behind, effects: [combat(2)] }),
    "Combat (discard an advantage): Use only if you are behind on missions. +2 Combat.",
    "戰鬥（棄掉 1 張優勢卡）：僅限完成的任務數落後時使用。戰鬥力 +2。",
  ],
  [
    ability({ cost: "exhaust", effects: [{ do: "ready", which: "one" }] }),
    "Reset (exhaust, once a round): Ready one of your characters.",
    "重置（橫置，每回合一次）：轉正你的一名角色。",
  ],
  [
    ability({ timing: "interruption", cost: "exhaust", answers: [{ on: "attack", whose: "yours" }] }),
    "Interruption (exhaust): When you are attacked, draw an advantage.",
    "中斷（橫置）：當你受到攻擊時，抽 1 張優勢卡。",
  ],
]);

says("limit", of("characters"), [
  [
    ability({
      when: { is: "handAtMost", size: 1 },
      effects: [{ do: "check", over: 7, fail: [{ do: "choose", branches: [[draw()], [{ do: "recruit" }]] }] }],
    }),
    "Reset (once a round): Use only if you have at most 1 advantage in hand. Try to beat 7 in a Speed check. / If you fail, choose one: / • Draw an advantage. / • Recruit a character.",
    "重置（每回合一次）：僅限手牌不超過 1 張時使用。進行速度檢定，須大於 7。 / 若失敗，選擇一項： / • 抽 1 張優勢卡。 / • 招募 1 名角色。",
  ],
]);

says("advantage", of("advantages"), [
  [
    { form: "instant", timing: "combat", when: { is: "fightingCreature" }, effects: [combat(4)] },
    "Play only if you are fighting a creature. +4 Combat.",
    "僅限與生物戰鬥時打出。戰鬥力 +4。",
  ],
  [{ form: "organization", passives: [plus("draw", 1)] }, "+1 card from advantage rewards.", "優勢獎賞的抽牌數 +1。"],
  [
    { form: "faction", passives: [plus("speed", 1)], ...ability({}) },
    "+1 Speed. / Reset (once a round): Draw an advantage.",
    "速度 +1。 / 重置（每回合一次）：抽 1 張優勢卡。",
  ],
]);

says("area", of("areas"), [
  [{ rewards: { advantages: 2, recruit: true } }, "", ""],
  [{ onSeek: [draw(2)] }, "If you seek this area: Draw 2 advantages.", "發現此區域時：抽 2 張優勢卡。"],
  [
    {
      table: [0, 0, "special", 1, "special", "special"],
      passives: [plus("speed", -1)],
      special: [{ do: "expel" }],
      rewards: { special: [combat(3, "nextRound")] },
    },
    "Parties here get −1 Speed. / If you roll 3 or 5–6 to explore: You are expelled. / EX reward: +3 Combat next round.",
    "此區域的隊伍速度 −1。 / 探索擲出 3、5–6 時：你被逐出。 / EX 獎賞：下回合戰鬥力 +3。",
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
    "Spend two rounds in a ruin area without leaving.",
    "在遺跡停留 2 回合，期間不得離開。",
  ],
  [
    { steps: [ruin({ do: "pay", count: 2 }, { do: "encounters", count: 1 }, check)] },
    "In a ruin area, discard 2 advantages, survive an encounter, then beat 8 in a Speed check.",
    "在遺跡棄掉 2 張優勢卡，撐過 1 次遭遇，再通過速度檢定（須大於 8）。",
  ],
  [
    { steps: [isle(fight, fight)], bonus: { passives: [plus("combat", 2)], ...ability({}) } },
    "In an island area, defeat a beast (Combat 9) twice in a row. / Bonus: +2 Combat. / Reset (once a round): Draw an advantage.",
    "在島嶼連續 2 次擊敗戰鬥力 9 的野獸。 / 完成加成：戰鬥力 +2。 / 重置（每回合一次）：抽 1 張優勢卡。",
  ],
  [
    { steps: [ruin(fight), ruin(fight)], keepsProgress: true },
    "In a ruin area, defeat a beast (Combat 9). Do this twice, in separate rounds. Failing costs no progress.",
    "在遺跡擊敗戰鬥力 9 的野獸。須完成 2 次，每回合限一次。失敗仍保留進度。",
  ],
  [
    { steps: [ruin(check), ruin(check), ruin(check)], route: "hold" },
    "In a ruin area, beat 8 in a Speed check. Do this three times without leaving, in separate rounds.",
    "在遺跡通過速度檢定（須大於 8）。須完成 3 次，每回合限一次，期間不得離開。",
  ],
  [
    { steps: [ruin(), ruin(), ruin()], route: "hold" },
    "Spend three rounds in a ruin area without leaving.",
    "在遺跡停留 3 回合，期間不得離開。",
  ],
  [
    { steps: [ruin(), ruin(check)], route: "hold", keepsProgress: true, bonus: ability({}) },
    "In a ruin area, one step a round: / 1. Spend a round there. / 2. Beat 8 in a Speed check. / Only leaving the area erases your progress. / Bonus: / Reset (once a round): Draw an advantage.",
    "在遺跡依序完成，每回合一步： / 1. 停留 1 回合。 / 2. 通過速度檢定（須大於 8）。 / 只有離開該區域才會使進度歸零。 / 完成加成： / 重置（每回合一次）：抽 1 張優勢卡。",
  ],
  [
    { steps: [ruin(check), ruin(check)], route: "tour" },
    "In each of two different ruin areas, beat 8 in a Speed check.",
    "在 2 處不同的遺跡分別通過速度檢定（須大於 8）。",
  ],
  [
    { steps: [ruin({ ...check, perRival: 1 }, { ...fight, perRival: 2 })] },
    "In a ruin area, beat 8 (+1 per rival) in a Speed check, then defeat a beast (Combat 9, +2 per rival).",
    "在遺跡通過速度檢定（須大於 8，每有 1 名對手 +1），再擊敗野獸（戰鬥力 9，每有 1 名對手 +2）。",
  ],
  [{ steps: [ruin(), ruin()] }, "Spend two rounds in a ruin area.", "在遺跡停留 2 回合。"],
  [{ steps: [ruin(), ruin(), ruin()], route: "tour" }, "Visit three different ruin areas.", "造訪 3 處不同的遺跡。"],
  [
    { steps: [ruin(check), ruin(check), isle()], route: "tour" },
    "1. In a ruin area, beat 8 in a Speed check. / 2. Do the same again. / 3. Visit an island area. / Each step needs a different area.",
    "1. 在遺跡通過速度檢定（須大於 8）。 / 2. 同上，再做一次。 / 3. 造訪島嶼。 / 每一步須在不同的區域。",
  ],
  [
    { steps: [ruin(), ruin(check), ruin(check), ruin(fight)] },
    "In a ruin area, one step a round: / 1. Spend a round there. / 2. Beat 8 in a Speed check. / 3. Do the same again. / 4. Defeat a beast (Combat 9).",
    "在遺跡依序完成，每回合一步： / 1. 停留 1 回合。 / 2. 通過速度檢定（須大於 8）。 / 3. 同上，再做一次。 / 4. 擊敗戰鬥力 9 的野獸。",
  ],
]);

says("final mission", of("finals"), [
  [
    { steps: [ruin(fight)], crisis: 1, crisisTasks: [check, fight] },
    "In a ruin area, defeat a beast (Combat 9). / Crisis after 1 round: Beat 8 in a Speed check, then defeat a beast (Combat 9).",
    "在遺跡擊敗戰鬥力 9 的野獸。 / 危機（1 回合後）：通過速度檢定（須大於 8），再擊敗戰鬥力 9 的野獸。",
  ],
  [
    { steps: [ruin(check)], crisis: 4 },
    "In a ruin area, beat 8 in a Speed check. / Crisis after 4 rounds: Beat 9 in a Speed check.",
    "在遺跡通過速度檢定（須大於 8）。 / 危機（4 回合後）：通過速度檢定（須大於 9）。",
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
