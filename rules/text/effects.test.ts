import { combat, draw, forEach, instant, linesOf, says, speed } from "./testing/fixture";

const expel = { do: "expel" };
const discard = { do: "discard", count: 1 };
const behind = { is: "behind" };
const rival = { pick: "rival" };
const roll = (low, high) => ({
  do: "roll",
  results: [
    { upTo: 2, effects: low },
    { upTo: 6, effects: high },
  ],
});
const sequence = (effects, locale) => instant({ effects: [effects].flat() }, locale);

says("verb", sequence, [
  [draw(), "Draw an advantage.", "抽 1 張優勢卡。"],
  [draw(2), "Draw 2 advantages.", "抽 2 張優勢卡。"],
  [{ do: "recruit" }, "Recruit a character.", "招募 1 名角色。"],
  [discard, "Discard an advantage.", "棄掉 1 張優勢卡。"],
  [{ do: "discard", count: 2, random: true }, "Discard 2 advantages at random.", "隨機棄掉 2 張優勢卡。"],
  [
    { do: "steal", from: "opponent" },
    "Steal a random advantage from your opponent.",
    "從敵方隊伍手中隨機奪取 1 張優勢卡。",
  ],
  [{ do: "reclaim" }, "Take an advantage from the discards.", "從棄牌堆拿取 1 張優勢卡。"],
  [combat(2), "+2 Combat this round.", "本回合戰鬥力 +2。"],
  [speed(-1, "nextRound"), "−1 Speed next round.", "下回合速度 −1。"],
  [{ do: "foe", amount: -2 }, "The creature gets −2 Combat.", "敵方生物戰鬥力 −2。"],
  [{ do: "exhaust", which: "one" }, "Exhaust one of your characters.", "橫置你的一名角色。"],
  [{ do: "ready", which: "all" }, "Ready all your characters.", "轉正你的所有角色。"],
  [{ do: "nullify", which: "strongest" }, "Nullify your strongest character.", "將你戰鬥力最高的角色無效化。"],
  [{ do: "nullify", which: "self" }, "Nullify this character.", "將此角色無效化。"],
  [{ do: "kill", which: "one" }, "Let one of your characters die.", "讓你的一名角色死亡。"],
  [{ do: "kill", which: "all" }, "Your whole party dies.", "你的所有角色死亡。"],
  [{ do: "kill", which: "strongest" }, "Your strongest character dies.", "你戰鬥力最高的角色死亡。"],
  [{ do: "kill", which: "self" }, "This character dies.", "此角色死亡。"],
  [expel, "You are expelled.", "你被逐出。"],
  [{ do: "loseTurn" }, "You lose your turn.", "你失去回合。"],
  [{ do: "move", to: "chosen" }, "Move to another area.", "移動到自選的另一個區域。"],
  [{ do: "encounters", count: 1 }, "Face an encounter.", "面對 1 次遭遇。"],
  [{ do: "fight", combat: 8, kind: "undead" }, "Fight an undead (Combat 8).", "與戰鬥力 8 的不死族戰鬥。"],
  [{ do: "fight", combat: 8, kind: "unicorn" }, "Fight a unicorn (Combat 8).", "與戰鬥力 8 的獨角獸戰鬥。"],
  [{ do: "scout", at: "all" }, "Look at every face-down guardian.", "查看所有蓋著的起始遭遇。"],
  [{ do: "cancel" }, "Cancel an advantage, ability, trap or event.", "取消一張優勢卡、能力、陷阱或事件的效果。"],
  [{ do: "reroll", die: "own" }, "Reroll your die.", "重擲你的骰子。"],
  [{ do: "reroll", die: "opposing" }, "Reroll the opposing die.", "重擲敵方的骰子。"],
  [{ do: "escape" }, "Escape the fight.", "逃離戰鬥。"],
  [{ do: "rescue" }, "Save a character who is about to die.", "使一名即將死亡的角色免於死亡。"],
]);

says("amount", (amount, locale) => instant({ timing: "combat", effects: [combat(amount)] }, locale), [
  [{ each: 1, per: "character" }, "+1 Combat per character.", "每有 1 名角色，戰鬥力 +1。"],
  [{ each: 2, per: "completedMission" }, "+2 Combat per completed mission.", "每完成 1 個任務，戰鬥力 +2。"],
  [{ each: -1, per: "advantageInHand" }, "−1 Combat per advantage in hand.", "每有 1 張手牌，戰鬥力 −1。"],
  [{ each: 1, per: "areaLevel" }, "+1 Combat per area level.", "所在區域每有 1 級，戰鬥力 +1。"],
  [{ each: 1, per: "skill", skill: "ki" }, "+1 Combat per ki character.", "每有 1 名氣系角色，戰鬥力 +1。"],
]);

says("sequence", sequence, [
  [
    [combat({ each: 1, per: "character" }), combat(2)],
    "+2 Combat and 1 more per character this round.",
    "本回合戰鬥力 +2，且每有 1 名角色，戰鬥力 +1。",
  ],
  [[combat(2), speed(1)], "+2 Combat and +1 Speed this round.", "本回合戰鬥力 +2、速度 +1。"],
  [
    [combat(2), speed({ each: 1, per: "character" })],
    "+1 Speed per character and +2 Combat this round.",
    "本回合戰鬥力 +2，且每有 1 名角色，速度 +1。",
  ],
  [
    [combat(6), combat(-2, "nextRound")],
    "Get +6 Combat this round, then −2 Combat next round.",
    "本回合戰鬥力 +6，下回合戰鬥力 −2。",
  ],
  [[draw(), speed(1)], "Draw an advantage and get +1 Speed this round.", "抽 1 張優勢卡，本回合速度 +1。"],
  [
    [draw(2), discard, { do: "recruit" }],
    "Draw 2 advantages, discard an advantage, then recruit a character.",
    "抽 2 張優勢卡，棄掉 1 張優勢卡，再招募 1 名角色。",
  ],
  [
    [discard, expel, { do: "loseTurn" }],
    "You discard an advantage, are expelled and lose your turn.",
    "棄掉 1 張優勢卡，被逐出，並失去回合。",
  ],
  [
    [forEach("rivals", discard), speed(1)],
    "Each rival discards an advantage. You get +1 Speed this round.",
    "每名對手棄掉 1 張優勢卡。你本回合速度 +1。",
  ],
]);

says("combinator", sequence, [
  [
    { do: "if", when: behind, effects: [combat(2)] },
    "If you are behind on missions, get +2 Combat this round.",
    "若你完成的任務數落後，本回合戰鬥力 +2。",
  ],
  [
    { do: "if", when: behind, effects: [draw(2)], otherwise: [expel] },
    "If you are behind on missions, draw 2 advantages; otherwise, you are expelled.",
    "若你完成的任務數落後，抽 2 張優勢卡；否則你被逐出。",
  ],
  [
    { do: "choose", branches: [[draw()], [combat(1)]] },
    "Choose one: / • Draw an advantage. / • +1 Combat this round.",
    "選擇一項： / • 抽 1 張優勢卡。 / • 本回合戰鬥力 +1。",
  ],
  [
    roll([expel], [draw()]),
    "Roll a die. / 1–2: You are expelled. / 3–6: Draw an advantage.",
    "擲一顆骰子。 / 1–2：你被逐出。 / 3–6：抽 1 張優勢卡。",
  ],
  [
    [roll([], [draw()]), discard],
    "Roll a die. / 3–6: Draw an advantage. / Then discard an advantage.",
    "擲一顆骰子。 / 3–6：抽 1 張優勢卡。 / 然後你棄掉 1 張優勢卡。",
  ],
  [
    roll([roll([expel], [discard])], [{ do: "choose", branches: [[draw()], [speed(1)]] }]),
    "Roll a die. / 1–2: Roll a die (1–2: you are expelled; 3–6: discard an advantage). / 3–6: Choose one: / • Draw an advantage. / • +1 Speed this round.",
    "擲一顆骰子。 / 1–2：擲一顆骰子（1–2：你被逐出；3–6：棄掉 1 張優勢卡）。 / 3–6：選擇一項： / • 抽 1 張優勢卡。 / • 本回合速度 +1。",
  ],
  [
    { do: "if", when: behind, effects: [{ do: "choose", branches: [[draw()], [discard]] }] },
    "If you are behind on missions, choose one (draw an advantage, or discard an advantage).",
    "若你完成的任務數落後，選擇一項（抽 1 張優勢卡；或棄掉 1 張優勢卡）。",
  ],
  [
    { do: "check", over: 7, pass: [draw()], fail: [expel] },
    "Try to beat 7 in a Speed check. / If you succeed, draw an advantage. / If you fail, you are expelled.",
    "進行速度檢定，須大於 7。 / 若成功，抽 1 張優勢卡。 / 若失敗，你被逐出。",
  ],
  [
    [{ do: "check", over: 7, fail: [expel] }, draw()],
    "Beat 7 in a Speed check or be expelled. Draw an advantage.",
    "進行速度檢定，須大於 7。 / 若失敗，你被逐出。 / 然後你抽 1 張優勢卡。",
  ],
  [
    { do: "check", over: 7, fail: [discard, expel] },
    "Try to beat 7 in a Speed check. / If you fail, you discard an advantage and are expelled.",
    "進行速度檢定，須大於 7。 / 若失敗，棄掉 1 張優勢卡，並被逐出。",
  ],
]);

says("agreement", sequence, [
  [forEach("opponent", combat(-2)), "Your opponent gets −2 Combat this round.", "敵方隊伍本回合戰鬥力 −2。"],
  [
    forEach("rivalsHere", discard, expel),
    "Each rival in your area discards an advantage and is expelled.",
    "同區域的每名對手棄掉 1 張優勢卡，並被逐出。",
  ],
  [
    forEach("rivals", { do: "ready", which: "one" }, { do: "loseTurn" }),
    "Each rival readies one of their characters and loses their turn.",
    "每名對手轉正自己的一名角色，並失去回合。",
  ],
  [
    forEach("everyone", { do: "kill", which: "strongest" }, draw()),
    "Each player’s strongest character dies. They draw an advantage.",
    "每位玩家戰鬥力最高的角色死亡。該玩家抽 1 張優勢卡。",
  ],
  [
    forEach("rivals", { do: "check", over: 7, fail: [expel] }),
    "Each rival must beat 7 in a Speed check or be expelled.",
    "每名對手進行速度檢定，須大於 7。 / 若失敗，該對手被逐出。",
  ],
  [
    forEach("rivals", roll([expel], [draw()])),
    "Each rival rolls a die. / 1–2: They are expelled. / 3–6: They draw an advantage.",
    "每名對手擲一顆骰子。 / 1–2：被逐出。 / 3–6：抽 1 張優勢卡。",
  ],
  [
    forEach("everyone", { do: "if", when: behind, effects: [draw()] }),
    "Each player who is behind on missions draws an advantage.",
    "每位玩家若完成的任務數落後，抽 1 張優勢卡。",
  ],
  [
    forEach("everyone", { do: "if", when: behind, effects: [draw()], otherwise: [discard] }),
    "For each player, if they are behind on missions, they draw an advantage; otherwise, they discard an advantage.",
    "每位玩家若完成的任務數落後，抽 1 張優勢卡；否則棄掉 1 張優勢卡。",
  ],
  [
    forEach("opponent", forEach("rivalsHere", draw())),
    "For your opponent, each rival in their area draws an advantage.",
    "對敵方隊伍而言，其同區域的每名對手抽 1 張優勢卡。",
  ],
]);

says("target", ([target, ...effects], locale) => instant({ target, effects }, locale), [
  [
    [rival, forEach("target", discard), { do: "steal", from: "target" }],
    "A rival discards an advantage. You steal a random advantage from that rival.",
    "一名對手棄掉 1 張優勢卡。你從該對手手中隨機奪取 1 張優勢卡。",
  ],
  [
    [
      { ...rival, here: true },
      { do: "steal", from: "target" },
    ],
    "Steal a random advantage from a rival in your area.",
    "從同區域的一名對手手中隨機奪取 1 張優勢卡。",
  ],
  [
    [rival, roll([forEach("target", draw())], [forEach("target", expel)])],
    "Choose a rival. Roll a die. / 1–2: That rival draws an advantage. / 3–6: That rival is expelled.",
    "選擇一名對手。擲一顆骰子。 / 1–2：該對手抽 1 張優勢卡。 / 3–6：該對手被逐出。",
  ],
  [
    [rival, forEach("target", { do: "if", when: behind, effects: [draw()] })],
    "Choose a rival. If that rival is behind on missions, they draw an advantage.",
    "選擇一名對手。若該對手完成的任務數落後，抽 1 張優勢卡。",
  ],
  [
    [
      { pick: "character", of: "yours", state: "exhausted" },
      { do: "ready", which: "target" },
    ],
    "Ready one of your exhausted characters.",
    "轉正你的一名已橫置角色。",
  ],
  [
    [
      { pick: "character", of: "opponent" },
      { do: "nullify", which: "target" },
    ],
    "Nullify one of your opponent’s characters.",
    "將敵方隊伍的一名角色無效化。",
  ],
  [
    [{ pick: "character", of: "rival", state: "ready" }, { do: "kill", which: "target" }, forEach("target", draw())],
    "Kill a rival’s ready character. Its owner draws an advantage.",
    "殺死對手的一名未橫置角色。該角色的隊伍抽 1 張優勢卡。",
  ],
  [
    [{ pick: "character", of: "rival" }, forEach("target", draw()), { do: "exhaust", which: "target" }],
    "Choose a rival’s character. Its owner draws an advantage. You exhaust that character.",
    "選擇對手的一名角色。該角色的隊伍抽 1 張優勢卡。你橫置該角色。",
  ],
  [[{ pick: "area" }, { do: "move", to: "target" }], "Move to any area.", "移動到任一區域。"],
  [
    [
      { pick: "area", guardian: "none" },
      { do: "move", to: "target" },
    ],
    "Move to an area with no guardian.",
    "移動到一個沒有起始遭遇的區域。",
  ],
  [
    [
      { pick: "area", guardian: "faceDown" },
      { do: "scout", at: "target" },
      { do: "move", to: "target" },
    ],
    "Look at a face-down guardian, then move to that area.",
    "查看一張蓋著的起始遭遇，再移動到該區域。",
  ],
]);

says("trap", (effects, locale) => linesOf("advantages", { form: "trap", effects }, locale), [
  [
    [{ do: "exhaust", which: "all" }, expel],
    "When this trap springs, each party here exhausts all its characters and is expelled.",
    "此陷阱觸發時，此區域的每支隊伍橫置自己的所有角色，並被逐出。",
  ],
  [
    [{ do: "check", over: 8, pass: [draw()], fail: [{ do: "loseTurn" }] }],
    "When this trap springs, each party here tries to beat 8 in a Speed check. / If it succeeds, it draws an advantage. / If it fails, it loses its turn.",
    "此陷阱觸發時，此區域的每支隊伍進行速度檢定，須大於 8。 / 若成功，該隊伍抽 1 張優勢卡。 / 若失敗，該隊伍失去回合。",
  ],
  [
    [{ do: "if", when: behind, effects: [draw()] }],
    "When this trap springs, each party here that is behind on missions draws an advantage.",
    "此陷阱觸發時，此區域的每支隊伍若完成的任務數落後，抽 1 張優勢卡。",
  ],
]);
