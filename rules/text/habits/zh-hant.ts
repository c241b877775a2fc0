import type { CardId } from "../../cards/schema/terms";
import type { Asked } from "../../engine/prompt";
import type { HabitFollowed } from "../../orders/habit-notes";
import type { Names } from "../names";
import { type Phrase, t } from "../parts";
import { and, or, quoted, who } from "../zh-hant/terms";
import { type HabitLanguage, percentText } from "./language";

function allQuoted(names: Names, cards: readonly CardId[]): Phrase[] {
  return cards.map((card) => quoted(names, card));
}

/** Whatever else it cost, and then the play. */
function playText(names: Names, { played, cards, exhausted }: HabitFollowed): Phrase {
  if (!played) return "保留了手牌";
  if (cards.includes(played))
    return t`${exhausted ? t`橫置${quoted(names, exhausted)}，` : ""}打出${quoted(names, played)}`;
  if (exhausted) return t`橫置${quoted(names, played)}，使用其能力`;
  return t`${cards.length > 0 ? t`棄掉${and(allQuoted(names, cards))}，` : ""}使用${quoted(names, played)}的能力`;
}

function deedText(names: Names, note: HabitFollowed): Phrase {
  const about = note.about ? quoted(names, note.about) : "";
  const cards = and(allQuoted(names, note.cards));
  const odds = percentText(note.odds ?? 0);
  switch (note.habit) {
    case "combatCards":
    case "missionCards":
    case "freeAbilities":
      return t`在勝算 ${odds} 時${playText(names, note)}`;
    case "rerollLoss":
      return t`${playText(names, note)}來重擲`;
    case "saveCharacter":
      return t`${playText(names, note)}來救${about}`;
    case "stopHarm":
      return t`${playText(names, note)}來阻止${about}`;
    case "freeCards":
      return playText(names, note);
    case "takeCard":
      return "選擇奪取敗方的一張牌";
    case "weakestDies":
      return t`選擇犧牲最弱的角色${cards}`;
    case "giveUpLeast":
      if (note.nullified) return t`選擇讓${quoted(names, note.nullified)}被${about}無效化`;
      return t`為${about}${note.exhausted ? t`橫置了${quoted(names, note.exhausted)}` : t`棄掉了${cards}`}`;
    case "eventChoices":
      return t`為${about}做了選擇`;
    case "letAreasGo":
      return t`沒有保住${about}`;
    case "declineTrades":
      return "拒絕了交易";
  }
}

function occasion(names: Names, question: Asked): Phrase {
  if (question.kind === "fight") return "在戰鬥中出牌";
  if (question.kind === "saveArea") return t`保住${quoted(names, question.area)}`;
  if (question.kind !== "moment") return "回應";
  const { moment } = question;
  switch (moment.on) {
    case "attack":
      return t`回應${who(names, moment.seat)}對${who(names, moment.defender)}的攻擊`;
    case "roll":
      return t`回應${who(names, moment.seat)}的擲骰`;
    case "attempt":
      return t`回應${who(names, moment.seat)}對${quoted(names, moment.card)}的嘗試`;
    case "death":
      return t`回應${quoted(names, moment.card)}的死亡`;
    default:
      return t`回應${quoted(names, moment.card)}`;
  }
}

export const chinese: HabitLanguage = {
  habits: (percent) => ({
    combatCards: `勝算低於 ${percent}% 時，用最少的戰鬥卡與能力把勝算補到這個數字。`,
    missionCards: `進行任務時，用最少的牌把勝算補到 ${percent}%，補不到就盡量接近。`,
    freeAbilities: `戰鬥勝算低於 ${percent}% 時，使用不必棄牌的能力。`,
    rerollLoss: "戰鬥或速度檢定失敗時，只要重擲有機會改變結果就重擲。",
    saveCharacter: "我的角色即將死亡時，能救就救。",
    stopHarm: "取消可能傷害我隊伍的陷阱、事件或對手的牌。",
    freeCards: "只會讓我獲得卡牌的中斷，一有機會就打出；照計畫重置時，也打出新到手的這類牌，以及我還沒有的組織或聯盟。",
    takeCard: "擊敗對手時，奪取對方的一張牌。",
    weakestDies: "必須有角色死亡時，先犧牲最弱的。",
    giveUpLeast: "必須棄牌、橫置角色或讓角色無效化時，選我最用不到的。",
    eventChoices: "遭遇或區域要我選擇時，只要無關生死，就選當下最有利的。",
    letAreasGo: "對手要棄掉區域時不阻止，除非我的任務只能在那裡進行。",
    declineTrades: "拒絕所有交易。",
  }),
  followed: (names, note) => t`依照習慣，你${deedText(names, note)}。`,
  overtaken: "對手的回應排在前面，所以你的回應沒有生效，也沒有花費。",
  missed(names, { question, cards }) {
    const could = cards.length > 0 ? t`當時可以使用${or(allQuoted(names, cards))}。` : "";
    return t`你來不及${occasion(names, question)}，已自動略過。${could}`;
  },
};
