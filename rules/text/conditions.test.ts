import { combat, draw, forEach, instant, linesOf, says } from "./testing/fixture";

/** As the limit of a passive, then as the test of an "if". */
function bothWays(when, locale) {
  const passive = linesOf("characters", { passives: [{ stat: "combat", amount: 1, when }] }, locale);
  return `${passive} / ${instant({ effects: [{ do: "if", when, effects: [draw()] }] }, locale)}`;
}

says("condition", bothWays, [
  [
    { is: "inArea", kinds: ["isle", "ruin"] },
    "+1 Combat in an island or ruin area. / If you are in an island or ruin area, draw an advantage.",
    "位於島嶼或遺跡時，戰鬥力 +1。 / 若你位於島嶼或遺跡，抽 1 張優勢卡。",
  ],
  [
    { is: "fightingCreature" },
    "+1 Combat against creatures. / If you are fighting a creature, draw an advantage.",
    "與生物戰鬥時，戰鬥力 +1。 / 若你正在與生物戰鬥，抽 1 張優勢卡。",
  ],
  [
    { is: "fightingCreature", kinds: ["beast", "undead"] },
    "+1 Combat against beasts or the undead. / If you are fighting a beast or undead, draw an advantage.",
    "與野獸或不死族戰鬥時，戰鬥力 +1。 / 若你正在與野獸或不死族戰鬥，抽 1 張優勢卡。",
  ],
  [
    { is: "fightingParty" },
    "+1 Combat against rivals. / If you are fighting a rival, draw an advantage.",
    "與對手戰鬥時，戰鬥力 +1。 / 若你正在與對手戰鬥，抽 1 張優勢卡。",
  ],
  [
    { is: "fightingParty", as: "attacker" },
    "+1 Combat when attacking a rival. / If you are attacking a rival, draw an advantage.",
    "攻擊對手時，戰鬥力 +1。 / 若你正在攻擊對手，抽 1 張優勢卡。",
  ],
  [
    { is: "fightingParty", as: "defender" },
    "+1 Combat when attacked by a rival. / If you are defending against a rival, draw an advantage.",
    "抵禦對手攻擊時，戰鬥力 +1。 / 若你正在抵禦對手攻擊，抽 1 張優勢卡。",
  ],
  [
    { is: "attempting" },
    "+1 Combat during mission attempts. / If you are attempting a mission, draw an advantage.",
    "嘗試任務時，戰鬥力 +1。 / 若你正在嘗試任務，抽 1 張優勢卡。",
  ],
  [
    { is: "skilled", skill: "trickery" },
    "+1 Combat while you have a trickery character. / If you have a trickery character, draw an advantage.",
    "擁有詭計系角色時，戰鬥力 +1。 / 若你擁有詭計系角色，抽 1 張優勢卡。",
  ],
  [
    { is: "partyAtMost", size: 1 },
    "+1 Combat while you have just one character. / If you have just one character, draw an advantage.",
    "只有 1 名角色時，戰鬥力 +1。 / 若你只有 1 名角色，抽 1 張優勢卡。",
  ],
  [
    { is: "partyAtMost", size: 2 },
    "+1 Combat while you have at most 2 characters. / If you have at most 2 characters, draw an advantage.",
    "擁有的角色不超過 2 名時，戰鬥力 +1。 / 若你擁有的角色不超過 2 名，抽 1 張優勢卡。",
  ],
  [
    { is: "handAtMost", size: 0 },
    "+1 Combat while you have an empty hand. / If you have an empty hand, draw an advantage.",
    "沒有手牌時，戰鬥力 +1。 / 若你沒有手牌，抽 1 張優勢卡。",
  ],
  [
    { is: "handAtMost", size: 2 },
    "+1 Combat while you have at most 2 advantages in hand. / If you have at most 2 advantages in hand, draw an advantage.",
    "手牌不超過 2 張時，戰鬥力 +1。 / 若你手牌不超過 2 張，抽 1 張優勢卡。",
  ],
  [
    { is: "behind" },
    "+1 Combat while behind on missions. / If you are behind on missions, draw an advantage.",
    "完成的任務數落後時，戰鬥力 +1。 / 若你完成的任務數落後，抽 1 張優勢卡。",
  ],
]);

const on = (moment, whose, details = {}) => ({ on: moment, whose, ...details });
const cancel = { do: "cancel" };
const reroll = { do: "reroll", die: "own" };

says("trigger", ([answers, ...effects], locale) => instant({ timing: "interruption", answers, effects }, locale), [
  [
    [[on("play", "any")], cancel],
    "When any party plays an advantage or ability, cancel it.",
    "當任一隊伍打出優勢卡或使用能力時，取消其效果。",
  ],
  [
    [[on("play", "rival", { types: ["magic", "plot"] })], forEach("them", draw()), cancel],
    "When a rival plays a magic or plot card, that rival draws an advantage. You cancel that card.",
    "當對手打出魔法或策略系的優勢卡時，該對手抽 1 張優勢卡。你取消其效果。",
  ],
  [
    [[on("trap", "yours")], { do: "steal", from: "them" }],
    "When a trap springs on you, steal a random advantage from the trap’s owner.",
    "當你觸發陷阱時，從設置陷阱的隊伍手中隨機奪取 1 張優勢卡。",
  ],
  [[[on("trap", "any")], draw()], "When a trap springs, draw an advantage.", "當任一隊伍觸發陷阱時，抽 1 張優勢卡。"],
  [
    [[on("encounter", "any")], forEach("them", draw())],
    "When any party meets an encounter, that party draws an advantage.",
    "當任一隊伍遭遇生物或事件時，該隊伍抽 1 張優勢卡。",
  ],
  [
    [[on("encounter", "yours", { of: "event" })], cancel],
    "When you meet an event, cancel it.",
    "當你遭遇事件時，取消其效果。",
  ],
  [
    [[on("encounter", "yours", { kinds: ["undead"] })], { do: "foe", amount: -2 }],
    "When you meet an undead, the creature gets −2 Combat.",
    "當你遭遇不死族時，該生物戰鬥力 −2。",
  ],
  [
    [[on("encounter", "yours", { of: "creature" }), on("attack", "yours")], { do: "escape" }],
    "When you meet a creature or are attacked, escape.",
    "當你遭遇生物或受到攻擊時，逃離戰鬥。",
  ],
  [
    [[on("attack", "rival")], forEach("them", combat(-1))],
    "When a rival is attacked, the attacker gets −1 Combat for this fight.",
    "當對手受到攻擊時，攻擊方在本場戰鬥中戰鬥力 −1。",
  ],
  [
    [[on("attempt", "rival")], { do: "foe", amount: 3 }],
    "When a rival attempts a mission, its foes get +3 Combat.",
    "當對手嘗試任務時，該任務的每個敵人戰鬥力 +3。",
  ],
  [
    [[on("attempt", "yours"), on("encounter", "rival")], { do: "foe", amount: 1 }],
    "When you attempt a mission or a rival meets an encounter, each foe gets +1 Combat.",
    "當你嘗試任務或對手遭遇生物或事件時，每個敵人戰鬥力 +1。",
  ],
  [[[on("roll", "yours")], reroll], "When you roll a die, reroll your die.", "在你擲骰後，重擲你的骰子。"],
  [
    [[on("roll", "yours", { of: "fight" })], forEach("them", reroll)],
    "When you roll in a fight, your opponent rerolls their die.",
    "在你為戰鬥擲骰後，敵方隊伍重擲自己的骰子。",
  ],
  [
    [[on("roll", "yours", { of: "check" }), on("roll", "yours", { of: "exploration" })], reroll],
    "When you roll for a Speed check or to explore, reroll your die.",
    "在你為速度檢定或探索擲骰後，重擲你的骰子。",
  ],
  [
    [[on("death", "yours")], { do: "rescue" }],
    "When one of your characters would die, save that character.",
    "當你有角色即將死亡時，使該角色免於死亡。",
  ],
  [
    [[on("death", "rival")], combat(1)],
    "When a rival’s character would die, get +1 Combat.",
    "當對手有角色即將死亡時，戰鬥力 +1。",
  ],
  [
    [[on("death", "any")], draw()],
    "When any character would die, draw an advantage.",
    "當任一隊伍有角色即將死亡時，抽 1 張優勢卡。",
  ],
  [
    [undefined, forEach("them", draw())],
    "Play at any time. The party you interrupt draws an advantage.",
    "可隨時打出。被你中斷的隊伍抽 1 張優勢卡。",
  ],
]);
