import type { CardId } from "../../../cards/schema/terms";
import type { Standing } from "../../../guidance/standing";
import { sum } from "../../facts";
import type { Names } from "../../names";
import { keyword, type Phrase, t } from "../../parts";
import { option } from "../../zh-hant/options";
import { wording } from "../../zh-hant/prompts";
import { CRISIS, or, quoted, who } from "../../zh-hant/terms";
import type { GuidanceWords } from "../words";
import { cost, entering, preview, warning } from "./previews";
import { lack, reason } from "./reasons";

function outcome(names: Names, standing: Standing): Phrase {
  switch (standing.of) {
    case "check": {
      const { speed, die, over, passes } = standing;
      return t`${sum({ value: speed, die })}，${passes ? "大於" : "沒有大於"} ${over}，檢定${passes ? "成功" : "失敗"}`;
    }
    case "exploration":
      if (standing.result === "special") return "會觸發區域的特殊結果";
      return standing.result === 0 ? "不會有遭遇" : `會有 ${standing.result} 次遭遇`;
    case "fight": {
      const { seat, totals, loser, isDraw, isDeadly } = standing;
      const [low, high] = [Math.min(...totals), Math.max(...totals)];
      if (isDraw) return `雙方以 ${low} 點平手`;
      if (loser === null) return t`${who(names, seat)}會以 ${high} 比 ${low} 獲勝`;
      return t`${who(names, loser)}會以 ${low} 比 ${high} 落敗${isDeadly ? "，並失去一名角色" : ""}`;
    }
  }
}

function answerers(names: Names, cards: readonly CardId[]): Phrase {
  const interrupt = keyword("interruption", "中斷");
  if (cards.length === 0) return t`你沒有可以${interrupt}的牌。`;
  return t`你可以用${or(cards.map((card) => quoted(names, card)))}來${interrupt}。`;
}

export const chinese: GuidanceWords = {
  gap: "",
  wording,
  crisis: t`${CRISIS}降臨：每人只有一次機會，最先成功的人贏得遊戲。`,
  standing: (names, standing) => t`照目前的點數，${outcome(names, standing)}。`,
  answerers,
  reason,
  lack,
  label: option,
  asking: (label) => t`${label}？`,
  confirm: "確認",
  preview,
  entering,
  cost,
  warning,
};
