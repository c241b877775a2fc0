import type { Target } from "../../cards/schema/action";
import type { Fate } from "../../cards/schema/effect";
import type { Amount, Stat } from "../../cards/schema/modifier";
import type { AdvantageType, CardId } from "../../cards/schema/terms";
import type { Seat } from "../../engine/state";
import type { Names } from "../names";
import { join, keyword, type Phrase, series, signed, t } from "../parts";
import type { Marks } from "../sentences";
import { type Change, splitChanges } from "../shapes";

export const marks: Marks = {
  capital: (phrase) => phrase,
  bracket: (phrase) => t`（${phrase}）`,
  stop: "。",
  gap: "",
  colon: "：",
  semicolon: "；",
  and: "，",
  or: "；或",
  afterwards: "然後",
};

export const SPEED_CHECK = keyword("speedCheck", "速度檢定");
export const GUARDIAN = keyword("guardian", "起始遭遇");
export const EXPEL = keyword("expel", "逐出");
export const LOSE_TURN = keyword("loseTurn", "失去回合");
export const TRAP = keyword("trap", "陷阱");
export const CRISIS = keyword("crisis", "危機");
export const LEGEND = keyword("legend", "傳奇角色");
export const RECRUIT = keyword("recruit", "招募");

export const FATES: Record<Fate, Phrase> = {
  exhaust: keyword("exhaust", "橫置"),
  ready: keyword("ready", "轉正"),
  nullify: keyword("nullify", "無效化"),
  kill: "死亡",
};

export const STATS: Record<Stat, string> = {
  combat: "戰鬥力",
  speed: "速度",
  handLimit: "手牌上限",
  draw: "優勢獎賞的抽牌數",
};

export const DURATIONS = { fight: "本場戰鬥", round: "本回合", nextRound: "下回合" } as const;

const TYPES: Record<AdvantageType, string> = { plot: "策略", magic: "魔法", trickery: "詭計", ki: "氣" };

export function typeName(type: AdvantageType): Phrase {
  return keyword(type, TYPES[type]);
}

export function and(phrases: readonly Phrase[]): Phrase {
  return series(phrases, "、", "和");
}

export function or(phrases: readonly Phrase[]): Phrase {
  return series(phrases, "、", "或");
}

export function who(names: Names, seat: Seat): Phrase {
  return names.seat(seat, "你");
}

/** With no spaces between words, a name needs brackets to stand out of a sentence. */
export function quoted(names: Names, card: CardId): Phrase {
  return t`「${names.card(card)}」`;
}

/** It starts with the space that goes before a figure. */
export function advantages(count: number): string {
  return ` ${count} 張優勢卡`;
}

export function areaKinds(names: Names, kinds: readonly string[]): Phrase {
  return or(kinds.map((kind) => names.areaKind(kind).one));
}

/** A creature that has no card. */
export function foe(names: Names, kind: string, combat: number, perRival?: number): Phrase {
  const { one } = names.creatureKind(kind);
  return perRival ? `${one}（戰鬥力 ${combat}，每有 1 名對手 +${perRival}）` : `戰鬥力 ${combat} 的${one}`;
}

function forEach(amount: Exclude<Amount, number>): Phrase {
  switch (amount.per) {
    case "character":
      return "每有 1 名角色";
    case "completedMission":
      return "每完成 1 個任務";
    case "advantageInHand":
      return "每有 1 張手牌";
    case "areaLevel":
      return "所在區域每有 1 級";
    case "skill":
      return t`每有 1 名${typeName(amount.skill)}系角色`;
  }
}

function change({ stat, amount }: Change): Phrase {
  if (typeof amount === "number") return `${STATS[stat]} ${signed(amount)}`;
  return t`${forEach(amount)}，${STATS[stat]} ${signed(amount.each)}`;
}

export function changeList(changes: readonly Change[]): Phrase {
  const { flat, counted } = splitChanges(changes);
  return join([join(flat.map(change), "、"), ...counted.map(change)], "，且");
}

const OWNERS = { yours: "你", opponent: "敵方隊伍", rival: "對手" } as const;
const STATES = { ready: "未橫置", exhausted: "已橫置" } as const;

/** A target at its first mention. */
export function aTarget(target: Target): Phrase {
  switch (target.pick) {
    case "rival":
      return target.here ? "同區域的一名對手" : "一名對手";
    case "character":
      return `${OWNERS[target.of]}的一名${target.state ? STATES[target.state] : ""}角色`;
    case "area":
      if (target.guardian === "faceDown") return t`一個${GUARDIAN}仍蓋著的區域`;
      return target.guardian === "none" ? t`一個沒有${GUARDIAN}的區域` : "任一區域";
  }
}
