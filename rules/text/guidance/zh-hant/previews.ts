import type { CardId } from "../../../cards/schema/terms";
import type { Asked, Choice } from "../../../engine/prompt";
import type { Cost, Guard, Warning } from "../../../guidance/consequences";
import { isTrap } from "../../facts";
import type { Names } from "../../names";
import { type Phrase, t } from "../../parts";
import { abilitiesOf } from "../../scene";
import { REVEALING } from "../../zh-hant/prompts";
import { EXPEL, FATES, GUARDIAN, LEGEND, quoted, TRAP, who } from "../../zh-hant/terms";
import type { PreviewWords } from "../words";

export function entering(names: Names, area: CardId, guard: Guard): PreviewWords {
  const enter = t`進入${quoted(names, area)}？`;
  if (guard.is === "unknown") {
    return { question: t`${enter}那裡有東西守著。`, note: t`一進去就要面對蓋著的${GUARDIAN}。`, action: "進入並面對" };
  }
  const question = t`${enter}那裡有${quoted(names, guard.card)}守著。`;
  if (guard.is === "creature") return { question, note: t`戰敗就會被${EXPEL}。`, action: "進入並戰鬥" };
  const note = guard.is === "event" ? "一進去就會發生這個事件。" : "它的等級高於區域，不會有任何效果。";
  return { question, note, action: "進入" };
}

const PICKS: Partial<Record<Asked["kind"], string>> = {
  keepCharacter: "留下",
  giveUpAdvantage: "放棄",
  hire: "僱用",
  takeAdvantage: "拿取",
  reclaim: "拿取",
  discardArea: "棄掉",
  saveArea: "棄牌保住區域",
  destination: "前往",
  payer: "橫置",
};

export function preview(names: Names, question: Asked, choice: Choice): PreviewWords {
  switch (choice.do) {
    case "move":
      return { note: "本回合稍後會在這裡探索。", action: choice.stay ? "留在這裡" : "前往" };
    case "seek":
      return { note: t`新區域會放到場上，你隨即進入並面對蓋著的${GUARDIAN}。`, action: "探索新區域" };
    case "rest":
      return { question: "這回合休息？", note: "這回合不探索，下回合戰鬥力 +2、速度 +2。", action: "休息" };
    case "attack":
      return { note: t`輸的一方會被${EXPEL}，贏的一方可以奪取一張優勢卡。`, action: "攻擊" };
    case "trade":
      return { note: "先擬好條件再送出，送出前都能返回。", action: "提出交易" };
    case "accept":
      return { question: "接受這筆交易？" };
    case "reveal":
      return { note: REVEALING };
    case "recruit":
      return { note: "角色牌庫頂的角色會加入你的隊伍。", action: "招募" };
    case "legend":
      return { note: t`棄掉一張優勢卡，讓一名${LEGEND}加入隊伍。`, action: "傳奇角色" };
    case "draw":
      return { note: "抽到的牌只有你看得到。", action: `抽 ${choice.count} 張` };
    case "play":
      return { action: isTrap(names, choice.card) ? "設置陷阱" : "打出" };
    case "use":
      return { action: abilitiesOf(names, choice.card).length > 1 ? `使用能力 ${choice.ability + 1}` : "使用" };
    case "attempt":
      return { action: "嘗試" };
    case "give":
      return { action: "交出" };
    case "discard":
      return { action: PICKS[question.kind] ?? "棄掉" };
    default:
      return { action: PICKS[question.kind] };
  }
}

export function cost(names: Names, price: Cost): Phrase {
  if (price.is === "exhausts") return t`會${FATES.exhaust}${quoted(names, price.card)}。`;
  if (price.is === "exhaustsOne") return t`需要選一名角色${FATES.exhaust}。`;
  return price.is === "discardsOne" ? "需要棄掉一張優勢卡。" : "每回合限用一次。";
}

export function warning(names: Names, risk: Warning): Phrase {
  switch (risk.is) {
    case "trap":
      return t`那裡有${who(names, risk.owner)}設下的${TRAP}，你會觸發它。`;
    case "trapAtHome":
      return "你現在就在那裡，不離開的話自己也會中招。";
    case "progressLost":
      return t`離開會失去${quoted(names, risk.card)}的進度。`;
    case "replaces":
      return t`你必須棄掉${quoted(names, risk.card)}。`;
    case "characterLeaves":
      return t`棄掉後${quoted(names, risk.card)}會離開隊伍，還可能被對手僱用。`;
    case "missionShown":
      return "一旦嘗試，所有人都會看到這個祕密任務。";
    case "noReward":
      return "你會放棄這回合的獎賞。";
  }
}
