import { optionLabel, promptText, refusalText } from ".";
import { branches, reader, says } from "./testing/fixture";

const nothing = { from: 0, to: 1, givenAdvantages: [], givenCharacters: [], askedCharacters: [], askedAdvantages: 0 };
const offer = { ...nothing, givenAdvantages: ["hex"], askedCharacters: ["monk"], askedAdvantages: 2 };
const asks = (question, locale) => promptText(reader(locale), { seat: 0, question }).text;

says("question", asks, [
  [
    { kind: "keepCharacter" },
    "Who starts your party? Keep one character. The other goes back into the deck.",
    "要讓誰當隊伍的起始成員？留下一名角色，另一名會洗回牌庫。",
  ],
  [
    { kind: "giveUpAdvantage" },
    "Which advantage will you give up? The rest are your starting hand.",
    "要放棄哪一張優勢卡？其餘就是你的起始手牌。",
  ],
  [
    { kind: "reset" },
    "Prepare for the new round. Play Reset cards, or discard what you don’t want.",
    "為新的回合做準備。你可以打出重置卡，或棄掉不要的牌。",
  ],
  [
    { kind: "movement" },
    "Where will your party go? Explore an area, or rest to be stronger next round.",
    "隊伍要去哪裡？移動到一個區域去探索，或休息讓下回合更強。",
  ],
  [
    { kind: "interaction" },
    "Attack or trade? Attack a rival in your area, or trade if you are both in trading areas.",
    "要攻擊或交易嗎？你可以攻擊同區域的對手；若雙方都在可交易的區域，也可以交易。",
  ],
  [
    { kind: "explore" },
    "Roll the die to explore your area. Get through what you meet to earn a reward.",
    "擲骰探索所在的區域。撐過遭遇就能獲得獎賞。",
  ],
  [{ kind: "reward" }, "Choose one reward. You made it through the area.", "請選擇一項獎賞。你順利完成了探索。"],
  [
    { kind: "fight" },
    "Play a card before the fight’s dice? Each side adds a die to its Combat. Higher wins.",
    "擲骰前要出牌嗎？戰鬥時雙方各擲一顆骰子加上戰鬥力，總和高的獲勝。",
  ],
  [
    { kind: "hire", cards: ["monk"] },
    "Hire a character? You have the fewest, so you may take one that a rival just discarded.",
    "要僱用角色嗎？你的角色最少，可以僱用一名對手剛棄掉的角色。",
  ],
  [
    { kind: "takeAdvantage", cards: ["hex"] },
    "Take an advantage? You have the fewest, so you may take one that a rival just discarded.",
    "要拿取優勢卡嗎？你的手牌最少，可以拿一張對手剛棄掉的牌。",
  ],
  [
    { kind: "discardArea", area: "marsh", areas: ["tower"] },
    "Which area will you discard? You found Marsh, but the table is full.",
    "要棄掉哪個區域？你發現了「沼澤」，但場上的區域已滿。",
  ],
  [
    { kind: "saveArea", area: "marsh", seeker: 1 },
    "Discard an advantage to save Marsh? Bo wants Marsh gone, to make room for a new area.",
    "要棄掉 1 張優勢卡來保住「沼澤」嗎？Bo想棄掉「沼澤」，好放入新區域。",
  ],
  [
    { kind: "reveal" },
    "Mission complete! Reveal the final mission? The first to finish it wins, and the countdown to the Crisis begins.",
    "任務完成！要公開最終任務嗎？最先完成的人獲勝，危機也會開始倒數。",
  ],
  [
    { kind: "steal", loser: 1 },
    "Steal a random advantage? You beat Bo, so you may take one from their hand.",
    "要隨機奪取 1 張優勢卡嗎？你擊敗了Bo，可以從對方手中抽走一張。",
  ],
  [
    { kind: "pickCharacter", fate: "kill", card: null },
    "Which of your characters dies? You lost the fight by 5 or more.",
    "要犧牲哪一名角色？你以 5 點以上的差距落敗。",
  ],
  [
    { kind: "pickCharacter", fate: "kill", card: "hex" },
    "Hex: choose one of your characters to die. They leave your party.",
    "「詛咒」：選擇你的一名角色死亡。該角色將離開隊伍。",
  ],
  [
    { kind: "pickCharacter", fate: "exhaust", card: "hex" },
    "Hex: choose one of your characters to exhaust. They can’t use abilities or pay for cards until next round.",
    "「詛咒」：選擇你的一名角色橫置。該角色在下回合前不能使用能力或支付費用。",
  ],
  [
    { kind: "pickCharacter", fate: "ready", card: "hex" },
    "Hex: choose one of your characters to ready. They will be able to act again.",
    "「詛咒」：選擇你的一名角色轉正。該角色將可再次行動。",
  ],
  [
    { kind: "pickCharacter", fate: "nullify", card: "hex" },
    "Hex: choose one of your characters to nullify. They add nothing to your party until next round.",
    "「詛咒」：選擇你的一名角色無效化。該角色在下回合前不提供任何數值與能力。",
  ],
  [
    { kind: "discard", count: 2, card: "hex" },
    "Choose 2 advantages to discard. Hex calls for a discard.",
    "選擇 2 張優勢卡棄掉。這是「詛咒」的要求。",
  ],
  [
    { kind: "branch", card: "hex", branches },
    "Which effect do you want? Hex gives you a choice.",
    "要哪一項效果？「詛咒」讓你從中選一項。",
  ],
  [
    { kind: "destination", card: "hex" },
    "Where will your party go? Hex moves you to another area.",
    "隊伍要去哪裡？「詛咒」會把你帶到另一個區域。",
  ],
  [
    { kind: "reclaim", card: "hex" },
    "Which advantage will you take? Hex gives you one from the discards.",
    "要拿哪一張優勢卡？「詛咒」讓你從棄牌堆拿一張加入手牌。",
  ],
  [
    { kind: "composeTrade", offer: nothing },
    "What will you offer Bo? Choose what to give and what to ask for.",
    "要向Bo提出什麼條件？選擇要給出什麼、想換到什麼。",
  ],
  [
    { kind: "composeTrade", offer },
    "What will you offer Bo? So far: Hex for Monk and 2 advantages.",
    "要向Bo提出什麼條件？目前的提議：以「詛咒」換取「武僧」和 2 張優勢卡。",
  ],
  [
    { kind: "answerTrade", from: 1, offer: { ...offer, from: 1, to: 0 } },
    "Trade with Bo? They offer you Hex for Monk and 2 advantages.",
    "要和Bo交易嗎？對方想以「詛咒」換取「武僧」和 2 張優勢卡。",
  ],
  [
    { kind: "tradeBack", offer: { ...offer, from: 1, to: 0 }, left: 2 },
    "Which advantage will you give Bo? The trade needs this one and 1 more.",
    "要把哪一張優勢卡交給Bo？再交出 2 張就完成交易。",
  ],
  [
    { kind: "tradeBack", offer: { ...offer, from: 1, to: 0 }, left: 1 },
    "Which advantage will you give Bo? It completes the trade.",
    "要把哪一張優勢卡交給Bo？再交出 1 張就完成交易。",
  ],
  [
    { kind: "payer", card: "hex" },
    "Who pays for Hex? That character is exhausted until next round.",
    "由誰支付「詛咒」的費用？該角色會橫置到下回合。",
  ],
  [
    { kind: "target", card: "hex" },
    "Choose a rival for Hex. Nothing is spent until you confirm.",
    "為「詛咒」選擇一名對手。確認之前不會付出任何代價。",
  ],
  [
    { kind: "target", card: "pit" },
    "Where will you lay Pit? The trap hits every party there after Movement, even yours.",
    "要把「陷坑」設置在哪裡？移動階段結束時，陷阱會影響該處所有隊伍，包括你自己。",
  ],
  [
    { kind: "cost", card: "monk" },
    "Which advantage will you discard? That is the price of using Monk.",
    "要棄掉哪一張優勢卡？這是使用「武僧」能力的代價。",
  ],
  [
    { kind: "cost", card: null },
    "Which advantage will you discard? That is the price of recruiting a legend.",
    "要棄掉哪一張優勢卡？這是招募傳奇角色的代價。",
  ],
]);

says("moment", (moment, locale) => asks({ kind: "moment", moment }, locale), [
  [
    { on: "play", seat: 1, card: "hex", ability: false },
    "Bo is playing Hex. Do you want to interrupt?",
    "Bo打出了「詛咒」。要以中斷回應嗎？",
  ],
  [
    { on: "play", seat: 0, card: "monk", ability: true },
    "You are using an ability of Monk. Do you want to interrupt?",
    "你正要使用「武僧」的能力。要以中斷回應嗎？",
  ],
  [
    { on: "trap", seat: 1, card: "pit", victims: [0, 2] },
    "Bo’s trap, Pit, is springing on you and Cy. Do you want to interrupt?",
    "你和Cy觸發了Bo的陷阱「陷坑」。要以中斷回應嗎？",
  ],
  [
    { on: "encounter", seat: 0, card: "ogre" },
    "You are about to face Ogre. Do you want to interrupt?",
    "你即將面對「巨魔」。要以中斷回應嗎？",
  ],
  [
    { on: "attempt", seat: 1, card: "hunt" },
    "Bo is attempting Hunt. Do you want to interrupt?",
    "Bo正要嘗試「狩獵」。要以中斷回應嗎？",
  ],
  [
    { on: "death", seat: 0, card: "monk" },
    "Your Monk is about to die. Do you want to interrupt?",
    "你的「武僧」即將死亡。要以中斷回應嗎？",
  ],
  [
    { on: "attack", seat: 1, defender: 0 },
    "Bo is attacking you. Do you want to interrupt?",
    "Bo正要攻擊你。要以中斷回應嗎？",
  ],
  [
    { on: "roll", seat: 1, of: "fight", defender: 0, dice: [5, 2] },
    "Bo rolled 5 against your 2. Do you want to interrupt?",
    "Bo在戰鬥中擲出 5，你擲出 2。要以中斷回應嗎？",
  ],
  [
    { on: "roll", seat: 0, of: "fight", defender: null, dice: [1, 6] },
    "You rolled 1 against the creature’s 6. Do you want to interrupt?",
    "你在戰鬥中擲出 1，生物擲出 6。要以中斷回應嗎？",
  ],
  [
    { on: "roll", seat: 0, of: "check", defender: null, dice: [3] },
    "You rolled 3 for a Speed check. Do you want to interrupt?",
    "你在速度檢定中擲出 3。要以中斷回應嗎？",
  ],
  [
    { on: "roll", seat: 1, of: "exploration", defender: null, dice: [3] },
    "Bo rolled 3 to explore. Do you want to interrupt?",
    "Bo探索時擲出 3。要以中斷回應嗎？",
  ],
  [
    { on: "roll", seat: 1, of: "card", defender: null, dice: [3] },
    "Bo rolled 3 for a card. Do you want to interrupt?",
    "Bo為卡牌效果擲出 3。要以中斷回應嗎？",
  ],
]);

function label([asked, choice], locale) {
  const question = typeof asked === "string" ? { kind: asked, card: "hex", branches } : asked;
  return optionLabel(reader(locale), { seat: 0, question }, choice).text;
}

says("pass", (kind, locale) => label([kind, { do: "pass" }], locale), [
  ["reset", "I’m ready", "準備好了"],
  ["interaction", "Do nothing", "不行動"],
  ["reward", "Take nothing", "不拿獎賞"],
  ["fight", "No more cards", "不再出牌"],
  ["hire", "Hire nobody", "不僱用"],
  ["takeAdvantage", "Take nothing", "不拿取"],
  ["saveArea", "Let it go", "不保留"],
  ["answerTrade", "Decline", "拒絕"],
  ["reveal", "Not yet", "暫不公開"],
  ["steal", "Take nothing", "不奪取"],
  ["moment", "Don’t interrupt", "不回應"],
]);

const monk = { do: "pickCard", card: "monk" };
const hex = { do: "pickCard", card: "hex" };
const marsh = { do: "pickArea", area: "marsh" };

says("option", label, [
  [["payer", { do: "back" }], "Back", "返回"],
  [["reveal", { do: "reveal" }], "Reveal the final mission", "公開最終任務"],
  [["movement", { do: "rest" }], "Rest", "休息"],
  [["movement", { do: "move", area: "marsh", stay: false }], "Move to Marsh", "前往「沼澤」"],
  [["movement", { do: "move", area: "marsh", stay: true }], "Stay in Marsh", "留在「沼澤」"],
  [["movement", { do: "seek", area: null }], "Seek a new area", "探索新區域"],
  [["movement", { do: "seek", area: "marsh" }], "Seek Marsh", "探索新區域「沼澤」"],
  [["interaction", { do: "attack", seat: 1 }], "Attack Bo", "攻擊Bo"],
  [["interaction", { do: "trade", seat: 1 }], "Trade with Bo", "與Bo交易"],
  [["composeTrade", { do: "give", card: "hex" }], "Give Hex", "給出「詛咒」"],
  [["composeTrade", { do: "request", card: "monk" }], "Ask for Monk", "要求「武僧」"],
  [["composeTrade", { do: "request", card: null }], "Ask for an advantage", "要求 1 張優勢卡"],
  [["composeTrade", { do: "withdraw", card: "monk" }], "Remove Monk", "移除「武僧」"],
  [["composeTrade", { do: "withdraw", card: null }], "Ask for one advantage fewer", "少要 1 張優勢卡"],
  [["composeTrade", { do: "send" }], "Send offer", "送出提議"],
  [["answerTrade", { do: "accept" }], "Accept", "接受"],
  [["explore", { do: "explore" }], "Roll the die", "擲骰探索"],
  [["steal", { do: "steal" }], "Steal an advantage", "奪取優勢卡"],
  [["reward", { do: "recruit" }], "Recruit a character", "招募角色"],
  [["reward", { do: "legend" }], "Recruit a legend", "招募傳奇角色"],
  [["reward", { do: "special" }], "Take the EX reward", "領取 EX 獎賞"],
  [["reward", { do: "draw", count: 2 }], "Draw 2 advantages", "抽 2 張優勢卡"],
  [["reward", { do: "attempt", card: "hunt" }], "Attempt Hunt", "嘗試「狩獵」"],
  [["reset", { do: "play", card: "hex" }], "Play Hex", "打出「詛咒」"],
  [["reset", { do: "play", card: "pit" }], "Lay Pit", "設置「陷坑」"],
  [["reset", { do: "discard", card: "guild" }], "Discard Guild", "棄掉「公會」"],
  [["reset", { do: "discard", card: "guild", inPlay: true }], "Discard Guild from play", "棄掉場上的「公會」"],
  [["reset", { do: "use", card: "scout", ability: 0 }], "Use Scout", "使用「斥候」"],
  [["reset", { do: "use", card: "monk", ability: 0 }], "Monk: draw an advantage", "武僧：抽 1 張優勢卡"],
  [["fight", { do: "use", card: "monk", ability: 1 }], "Monk: +2 Combat", "武僧：戰鬥力 +2"],
  [["reset", { do: "use", card: "twin", ability: 1 }], "Twin (2): draw an advantage", "雙子（2）：抽 1 張優勢卡"],
  [["giveUpAdvantage", { do: "discard", card: "hex" }], "Give up Hex", "放棄「詛咒」"],
  [["keepCharacter", monk], "Keep Monk", "留下「武僧」"],
  [["hire", monk], "Hire Monk", "僱用「武僧」"],
  [["payer", monk], "Exhaust Monk", "橫置「武僧」"],
  [["target", monk], "Choose Monk", "選擇「武僧」"],
  [[{ kind: "pickCharacter", fate: "kill" }, monk], "Lose Monk", "犧牲「武僧」"],
  [[{ kind: "pickCharacter", fate: "nullify" }, monk], "Nullify Monk", "無效化「武僧」"],
  [["takeAdvantage", hex], "Take Hex", "拿取「詛咒」"],
  [["reclaim", hex], "Take Hex", "拿取「詛咒」"],
  [["tradeBack", hex], "Give Hex", "交出「詛咒」"],
  [["discardArea", marsh], "Discard Marsh", "棄掉「沼澤」"],
  [["destination", marsh], "Move to Marsh", "前往「沼澤」"],
  [[{ kind: "target", card: "pit" }, marsh], "Lay it in Marsh", "設置於「沼澤」"],
  [["target", { do: "pickSeat", seat: 2 }], "Choose Cy", "選擇Cy"],
  [["branch", { do: "branch", index: 0 }], "Draw 2 advantages", "抽 2 張優勢卡"],
  [["branch", { do: "branch", index: 1 }], "That rival is expelled", "該對手被逐出"],
]);

says("refusal", (refusal, locale) => refusalText(locale, refusal), [
  [
    "stalePrompt",
    "That question is no longer open. Check the table for what to do next.",
    "這個問題已經結束了，請查看牌桌的最新狀況。",
  ],
  ["unknownOption", "That isn’t one of the choices on offer.", "沒有這個選項。"],
  ["repeatedOption", "Each choice can be picked only once.", "每個選項只能選一次。"],
  ["tooFewOptions", "You picked too few choices.", "選擇的項目太少了。"],
  ["tooManyOptions", "You picked too many choices.", "選擇的項目太多了。"],
]);
