import { expect, test } from "vitest";
import { eventText } from ".";
import { eventLines } from "./en/events";
import { reader, says } from "./testing/fixture";

const you = (type, details = {}) => ({ type, seat: 0, ...details });
const bo = (type, details = {}) => ({ type, seat: 1, ...details });
const play = { card: "hex", ability: false, payer: null, targetCard: null, targetSeat: null };
const gift = { givenAdvantages: ["hex"], givenCharacters: [], askedCharacters: [], askedAdvantages: 0 };
const trade = { to: 2, givenCharacters: ["monk"], takenCharacters: [], givenCount: 1, takenCount: 2, advantages: null };
const fight = (against, result, otherDie) => ({
  against,
  result,
  scores: [
    { value: 6, die: 3 },
    { value: 5, die: otherDie },
  ],
});

const ROWS = [
  [
    bo("dealt", { missions: null, advantages: null }),
    "Bo drew secret missions and a starting hand.",
    "Bo拿到了祕密任務與起始手牌。",
  ],
  [
    you("dealt", { missions: ["hunt", "heist"], advantages: ["hex", "pit"] }),
    "You drew the missions Hunt and Heist, and a starting hand of Hex and Pit.",
    "你的祕密任務是「狩獵」、「竊案」，起始手牌是「詛咒」、「陷坑」。",
  ],
  [bo("characterJoined", { card: "monk", how: "start" }), "Bo started with Monk.", "Bo的起始角色是「武僧」。"],
  [bo("characterJoined", { card: "monk", how: "recruit" }), "Bo recruited Monk.", "Bo招募了「武僧」。"],
  [
    bo("characterJoined", { card: "monk", how: "legend" }),
    "Bo recruited a legend: Monk.",
    "Bo招募了傳奇角色「武僧」。",
  ],
  [bo("characterJoined", { card: "monk", how: "hire" }), "Bo hired Monk.", "Bo僱用了「武僧」。"],
  [
    bo("characterJoined", { card: "monk", how: "lastLost" }),
    "Bo had no characters left and drew Monk.",
    "Bo失去了所有角色，補進「武僧」。",
  ],
  [bo("drew", { count: 2, cards: null }), "Bo drew 2 advantages.", "Bo抽了 2 張優勢卡。"],
  [you("drew", { count: 2, cards: ["hex", "pit"] }), "You drew Hex and Pit.", "你抽到「詛咒」、「陷坑」。"],
  [
    bo("discarded", { cards: ["hex", "pit", "monk"] }),
    "Bo discarded Hex, Pit and Monk.",
    "Bo棄掉了「詛咒」、「陷坑」、「武僧」。",
  ],
  [bo("tookAdvantage", { card: "hex" }), "Bo took Hex from the discards.", "Bo從棄牌堆拿走了「詛咒」。"],
  [bo("stole", { from: 2, card: null }), "Bo stole an advantage from Cy.", "Bo從Cy手中奪走了 1 張優勢卡。"],
  [bo("stole", { from: 0, card: "hex" }), "Bo stole Hex from you.", "Bo從你手中奪走了「詛咒」。"],
  [bo("played", play), "Bo played Hex.", "Bo打出了「詛咒」。"],
  [
    bo("played", { ...play, payer: "monk", targetSeat: 0 }),
    "Bo played Hex on you, exhausting Monk.",
    "Bo橫置「武僧」，對你打出了「詛咒」。",
  ],
  [
    bo("played", { ...play, targetCard: "scout", targetSeat: 0 }),
    "Bo played Hex on your Scout.",
    "Bo對你的「斥候」打出了「詛咒」。",
  ],
  [
    you("played", { ...play, card: "monk", ability: true, payer: "monk", targetCard: "marsh" }),
    "You used Monk’s ability on Marsh.",
    "你對「沼澤」使用了「武僧」的能力。",
  ],
  [bo("joined", { card: "guild" }), "Bo joined an organization: Guild.", "Bo加入了組織「公會」。"],
  [bo("joined", { card: "rebels" }), "Bo joined a faction: Rebels.", "Bo加入了聯盟「叛軍」。"],
  [
    bo("trapLaid", { area: "marsh", payer: "monk", card: null }),
    "Bo laid a trap in Marsh, exhausting Monk.",
    "Bo橫置「武僧」，在「沼澤」設置了陷阱。",
  ],
  [
    you("trapLaid", { area: "marsh", payer: null, card: "pit" }),
    "You laid a trap (Pit) in Marsh.",
    "你在「沼澤」設置了陷阱「陷坑」。",
  ],
  [
    you("trapSprung", { area: "marsh", card: "pit", victims: [1, 2] }),
    "Your trap in Marsh sprang on Bo and Cy: Pit.",
    "Bo和Cy在「沼澤」觸發了你的陷阱「陷坑」。",
  ],
  [bo("cancelled", { card: "hex", ability: false }), "Hex was cancelled.", "「詛咒」被取消了。"],
  [bo("cancelled", { card: "monk", ability: true }), "Monk’s ability was cancelled.", "「武僧」的能力被取消了。"],
  [bo("moved", { area: "marsh" }), "Bo moved to Marsh.", "Bo移動到「沼澤」。"],
  [bo("stayed", { area: "marsh" }), "Bo stayed in Marsh.", "Bo留在「沼澤」。"],
  [
    bo("rested", { bonus: 2 }),
    "Bo rested: +2 Combat and +2 Speed next round.",
    "Bo選擇休息：下回合戰鬥力 +2、速度 +2。",
  ],
  [
    bo("sought", { area: "marsh", fromDiscards: false }),
    "Bo sought a new area and found Marsh.",
    "Bo探索新區域，發現了「沼澤」。",
  ],
  [
    bo("sought", { area: "marsh", fromDiscards: true }),
    "Bo sought Marsh, bringing it back from the discards.",
    "Bo探索新區域，從棄牌堆找回了「沼澤」。",
  ],
  [bo("areaPicked", { area: "marsh" }), "Bo picked Marsh to be discarded.", "Bo打算棄掉「沼澤」。"],
  [
    bo("areaSaved", { area: "marsh", card: "hex" }),
    "Bo saved Marsh by discarding Hex.",
    "Bo棄掉「詛咒」，保住了「沼澤」。",
  ],
  [bo("areaDiscarded", { area: "marsh" }), "Marsh was discarded to make room.", "「沼澤」被棄掉，把位置讓給新區域。"],
  [you("expelled", { area: "marsh" }), "You were expelled from Marsh.", "你被逐出「沼澤」。"],
  [bo("expelled", { area: null }), "Bo was expelled.", "Bo被逐出了。"],
  [bo("lostTurn"), "Bo lost the rest of this round’s turns.", "Bo失去回合，本回合不能再行動。"],
  [bo("scouted", { area: "marsh", card: null }), "Bo looked at the guardian of Marsh.", "Bo查看了「沼澤」的起始遭遇。"],
  [
    you("scouted", { area: "marsh", card: "ogre" }),
    "You looked at the guardian of Marsh: Ogre.",
    "你查看了「沼澤」的起始遭遇：「巨魔」。",
  ],
  [
    you("boosted", { card: "hex", stat: "combat", amount: 2, during: "fight" }),
    "Hex gave you +2 Combat for this fight.",
    "「詛咒」使你本場戰鬥的戰鬥力 +2。",
  ],
  [
    bo("boosted", { card: "hex", stat: "speed", amount: -1, during: "nextRound" }),
    "Hex gave Bo −1 Speed next round.",
    "「詛咒」使Bo下回合的速度 −1。",
  ],
  [bo("foeChanged", { card: "hex", amount: -2 }), "Hex gave Bo’s foe −2 Combat.", "「詛咒」使Bo的敵人戰鬥力 −2。"],
  [you("characterFate", { card: "monk", fate: "kill" }), "Your Monk died.", "你的「武僧」死亡了。"],
  [bo("characterFate", { card: "monk", fate: "exhaust" }), "Bo’s Monk was exhausted.", "Bo的「武僧」被橫置了。"],
  [bo("characterFate", { card: "monk", fate: "ready" }), "Bo’s Monk was readied.", "Bo的「武僧」轉正了。"],
  [bo("characterFate", { card: "monk", fate: "nullify" }), "Bo’s Monk was nullified.", "Bo的「武僧」被無效化了。"],
  [bo("rescued", { card: "monk" }), "Bo’s Monk was saved from death.", "Bo的「武僧」逃過一死。"],
  [bo("offered", { to: 2, offer: null }), "Bo offered Cy a trade.", "Bo向Cy提議交易。"],
  [
    bo("offered", { to: 0, offer: gift }),
    "Bo offered you a trade: Hex for nothing.",
    "Bo向你提議交易：無償送出「詛咒」。",
  ],
  [bo("declined", { from: 0 }), "Bo declined your offer.", "Bo拒絕了你的交易提議。"],
  [
    bo("traded", trade),
    "Bo traded with Cy, giving Monk and an advantage for 2 advantages.",
    "Bo與Cy完成交易，以「武僧」和 1 張優勢卡換取 2 張優勢卡。",
  ],
  [
    you("traded", { ...trade, advantages: { given: ["hex"], taken: ["pit", "guild"] } }),
    "You traded with Cy, giving Monk and Hex for Pit and Guild.",
    "你與Cy完成交易，以「武僧」、「詛咒」換取「陷坑」、「公會」。",
  ],
  [
    bo("traded", { ...trade, givenCharacters: [], givenCount: 0 }),
    "Bo traded with Cy, giving nothing for 2 advantages.",
    "Bo與Cy完成交易，無償取得 2 張優勢卡。",
  ],
  [
    bo("explored", { area: "marsh", die: 1, result: 0 }),
    "Bo explored Marsh and rolled 1: all quiet.",
    "Bo探索「沼澤」，擲出 1：無事發生。",
  ],
  [
    bo("explored", { area: "marsh", die: 4, result: 2 }),
    "Bo explored Marsh and rolled 4: 2 encounters.",
    "Bo探索「沼澤」，擲出 4：2 次遭遇。",
  ],
  [
    bo("explored", { area: "marsh", die: 6, result: "special" }),
    "Bo explored Marsh and rolled 6: its special result.",
    "Bo探索「沼澤」，擲出 6：特殊結果。",
  ],
  [bo("met", { card: "ogre", guards: null }), "Bo met Ogre.", "Bo遭遇了「巨魔」。"],
  [
    bo("met", { card: "ogre", guards: "marsh" }),
    "Bo met Ogre, the guardian of Marsh.",
    "Bo遇上了「沼澤」的起始遭遇「巨魔」。",
  ],
  [
    bo("encounterIgnored", { card: "ogre", why: "level" }),
    "Ogre was discarded with no effect: its level is above the area’s.",
    "「巨魔」的等級高於區域，直接棄掉。",
  ],
  [
    bo("encounterIgnored", { card: "ogre", why: "gone" }),
    "Ogre was discarded before Bo could face it.",
    "Bo已無法繼續探索，「巨魔」直接棄掉。",
  ],
  [bo("attacked", { defender: 0 }), "Bo attacked you.", "Bo向你發動攻擊。"],
  [
    bo("foeAppeared", { card: "hunt", creatureKind: "undead", combat: 9 }),
    "Bo faced an undead (Combat 9) from Hunt.",
    "Bo因「狩獵」對上了戰鬥力 9 的不死族。",
  ],
  [bo("escaped"), "Bo escaped.", "Bo逃離了戰鬥。"],
  [
    bo("fightDecided", fight({ seat: 0 }, "won", 1)),
    "Bo beat you: 6 + 3 = 9 against 5 + 1 = 6.",
    "Bo擊敗了你：6 + 3 = 9 對 5 + 1 = 6。",
  ],
  [
    bo("fightDecided", fight({ seat: 2 }, "drawn", 4)),
    "Bo drew with Cy: 6 + 3 = 9 against 5 + 4 = 9.",
    "Bo與Cy戰成平手：6 + 3 = 9 對 5 + 4 = 9。",
  ],
  [
    you("fightDecided", fight({ card: "ogre", creatureKind: "beast" }, "won", 4)),
    "You beat Ogre on a tie: 6 + 3 = 9 against 5 + 4 = 9.",
    "你擊敗了「巨魔」：6 + 3 = 9 對 5 + 4 = 9（同分算隊伍獲勝）。",
  ],
  [
    you("fightDecided", fight({ card: "hunt", creatureKind: "beast" }, "lost", 6)),
    "You lost to the beast: 6 + 3 = 9 against 5 + 6 = 11.",
    "你敗給了野獸：6 + 3 = 9 對 5 + 6 = 11。",
  ],
  [
    bo("checked", { score: { value: 4, die: 4 }, over: 7, passed: true }),
    "Bo passed a Speed check: 4 + 4 = 8, needing more than 7.",
    "Bo的速度檢定成功：4 + 4 = 8，須大於 7。",
  ],
  [
    bo("checked", { score: { value: 4, die: 3 }, over: 7, passed: false }),
    "Bo failed a Speed check: 4 + 3 = 7, needing more than 7.",
    "Bo的速度檢定失敗：4 + 3 = 7，須大於 7。",
  ],
  [bo("rolled", { card: "hex", die: 5 }), "Bo rolled 5 for Hex.", "Bo因「詛咒」擲骰，結果是 5。"],
  [bo("rerolled", { was: 1, die: 5, opposing: false }), "Bo rerolled a die: 1 became 5.", "Bo重擲了骰子：1 變成 5。"],
  [
    bo("rerolled", { was: 6, die: 2, opposing: true }),
    "Bo rerolled the opposing die: 6 became 2.",
    "Bo重擲了敵方的骰子：6 變成 2。",
  ],
  [bo("specialTaken", { area: "marsh" }), "Bo took the EX reward of Marsh.", "Bo領取了「沼澤」的 EX 獎賞。"],
  [bo("attempted", { card: "hunt", step: 1, steps: 1, crisis: false }), "Bo attempted Hunt.", "Bo嘗試「狩獵」。"],
  [
    bo("attempted", { card: "hunt", step: 2, steps: 3, crisis: false }),
    "Bo attempted Hunt (step 2 of 3).",
    "Bo嘗試「狩獵」（第 2 步，共 3 步）。",
  ],
  [
    bo("attempted", { card: "doom", step: 1, steps: 1, crisis: true }),
    "Bo faced the Crisis of Doom.",
    "Bo迎戰「末日」的危機。",
  ],
  [
    bo("stepPassed", { card: "hunt", step: 2, steps: 3 }),
    "Bo passed a step of Hunt (2 of 3).",
    "Bo通過了「狩獵」的第 2 步（共 3 步）。",
  ],
  [you("attemptFailed", { card: "hunt" }), "Your attempt at Hunt failed.", "你嘗試「狩獵」失敗。"],
  [bo("progressLost", { card: "hunt" }), "Bo lost all progress on Hunt.", "Bo的「狩獵」進度歸零。"],
  [bo("missionCompleted", { card: "hunt" }), "Bo completed Hunt!", "Bo完成了「狩獵」！"],
  [
    { type: "gameBegan", areas: ["marsh", "tower"] },
    "The game began with Marsh and Tower in play.",
    "遊戲開始，場上的區域有「沼澤」、「高塔」。",
  ],
  [{ type: "roundBegan", round: 3, order: [1, 0, 2] }, "Round 3: Bo, You, Cy", "第 3 回合：Bo、你、Cy"],
  [{ type: "phaseBegan", phase: "movement" }, "Movement", "移動階段"],
  [{ type: "phaseBegan", phase: "interaction" }, "Interaction", "交流階段"],
  [{ type: "phaseBegan", phase: "exploration" }, "Exploration", "探索階段"],
  [{ type: "phaseBegan", phase: "crisis" }, "Crisis", "危機"],
  [
    {
      type: "rolledOff",
      rolls: [
        { seat: 0, die: 2 },
        { seat: 1, die: 5 },
      ],
    },
    "Tied on Speed, you rolled 2 and Bo rolled 5.",
    "速度相同，擲骰決定順序：你擲出 2，Bo擲出 5。",
  ],
  [
    { type: "reshuffled", pile: "encounter" },
    "The encounter discards were shuffled into a new deck.",
    "遭遇棄牌堆洗成了新的牌庫。",
  ],
  [
    bo("finalRevealed", { card: "doom", crisisRound: 9 }),
    "Bo revealed the final mission: Doom. The Crisis comes after round 9.",
    "Bo公開了最終任務：「末日」。危機將在第 9 回合結束後降臨。",
  ],
  [
    { type: "finalRevealed", seat: null, card: "doom", crisisRound: 23 },
    "The final mission revealed itself: Doom. The Crisis comes after round 23.",
    "最終任務自動公開：「末日」。危機將在第 23 回合結束後降臨。",
  ],
  [{ type: "areaBroughtIn", area: "marsh" }, "Marsh entered play for the final mission.", "「沼澤」因最終任務而進場。"],
  [{ type: "gameEnded", winner: 0 }, "You win the game!", "你贏得了遊戲！"],
  [{ type: "gameEnded", winner: 1 }, "Bo wins the game!", "Bo贏得了遊戲！"],
  [{ type: "gameEnded", winner: null }, "Nobody overcame the Crisis. Everybody loses.", "無人度過危機，所有人都輸了。"],
];

says("event", (event, locale) => eventText(reader(locale), event).text, ROWS);

test("every type of event has a row", () => {
  expect(new Set(ROWS.map(([event]) => event.type))).toEqual(new Set(Object.keys(eventLines)));
});

test("a line marks its seats, cards, keywords and dice, and joins the plain text between them", () => {
  const { parts } = eventText(reader("en"), you("explored", { area: "marsh", die: 6, result: "special" }));
  expect(parts.map((part) => Object.fromEntries(Object.entries(part).filter(([, value]) => value !== null)))).toEqual([
    { text: "You", seat: 0 },
    { text: " explored " },
    { text: "Marsh", card: "marsh" },
    { text: " and rolled " },
    { text: "6", die: 6 },
    { text: ": " },
    { text: "its special result", keyword: "specialResult" },
    { text: "." },
  ]);
});

test("a spectator reads names, spelled as their owners wrote them", () => {
  const spectator = { ...reader("en"), names: ["ana <b>", "bo"], viewer: null };
  expect(eventText(spectator, you("attacked", { defender: 1 })).text).toBe("ana <b> attacked bo.");
});
