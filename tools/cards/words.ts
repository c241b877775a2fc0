import type { AdvantageForm, AdvantageType, CardKind, Locale, Timing } from "../../rules";

/** The words for what a card's frame shows, and its rules text leaves out. */
export interface FrameWords {
  piles: Record<CardKind, string>;
  terms: Record<AdvantageType | Timing | Exclude<AdvantageForm, "instant"> | "event" | "trade", string>;
  combat(value: number): string;
  speed(value: number): string;
  level(value: number): string;
  copies(count: number): string;
  roll(results: string[]): string;
  result(faces: string, encounters: number | "special"): string;
  rewards(rewards: string[]): string;
  draw(count: number): string;
  recruit: string;
  mission: string;
  summary(cards: number, least: number, most: number): string;
}

const english: FrameWords = {
  piles: {
    character: "Characters",
    legend: "Legends",
    area: "Areas",
    mission: "Missions",
    final: "Final missions",
    advantage: "Advantages",
    encounter: "Encounters",
  },
  terms: {
    plot: "plot",
    magic: "magic",
    trickery: "trickery",
    ki: "ki",
    reset: "Reset",
    movement: "Movement",
    combat: "Combat",
    interruption: "Interruption",
    trap: "Trap",
    organization: "Organization",
    faction: "Faction",
    event: "event",
    trade: "allows trade",
  },
  combat: (value) => `Combat ${value}`,
  speed: (value) => `Speed ${value}`,
  level: (value) => `Level ${value}`,
  copies: (count) => `${count} copies`,
  roll: (results) => `Explore: ${results.join(", ")}.`,
  result(faces, encounters) {
    if (encounters === "special") return `the special result on ${faces}`;
    return `${["nothing", "an encounter"][encounters] ?? `${encounters} encounters`} on ${faces}`;
  },
  rewards: (rewards) => `Reward: ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(rewards)}.`,
  draw: (count) => (count === 1 ? "draw an advantage" : `draw ${count} advantages`),
  recruit: "recruit",
  mission: "attempt a mission",
  summary: (cards, least, most) =>
    `${cards} different cards, for ${least}${most > least ? ` to ${most}` : ""} players.`,
};

const chinese: FrameWords = {
  piles: {
    character: "角色",
    legend: "傳奇角色",
    area: "區域",
    mission: "任務",
    final: "最終任務",
    advantage: "優勢",
    encounter: "遭遇",
  },
  terms: {
    plot: "策略",
    magic: "魔法",
    trickery: "詭計",
    ki: "氣",
    reset: "重置",
    movement: "移動",
    combat: "戰鬥",
    interruption: "中斷",
    trap: "陷阱",
    organization: "組織",
    faction: "聯盟",
    event: "事件",
    trade: "可交易",
  },
  combat: (value) => `戰鬥力 ${value}`,
  speed: (value) => `速度 ${value}`,
  level: (value) => `等級 ${value}`,
  copies: (count) => `共 ${count} 張`,
  roll: (results) => `探索：擲出 ${results.join("，")}。`,
  result(faces, encounters) {
    if (encounters === "special") return `${faces} 為特殊結果`;
    return `${faces} ${encounters === 0 ? "無事發生" : `遭遇 ${encounters} 次`}`;
  },
  rewards: (rewards) => `獎賞：${new Intl.ListFormat("zh-Hant", { type: "disjunction" }).format(rewards)}。`,
  draw: (count) => `抽 ${count} 張優勢卡`,
  recruit: "招募",
  mission: "嘗試任務",
  summary: (cards, least, most) => `共 ${cards} 種卡牌，可供 ${least}${most > least ? ` 至 ${most}` : ""} 人遊玩。`,
};

export const FRAME_WORDS: Record<Locale, FrameWords> = { en: english, "zh-Hant": chinese };
