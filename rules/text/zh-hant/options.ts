import type { Asked, Choice } from "../../engine/prompt";
import { isTrap } from "../facts";
import { abilityLabel } from "../layout";
import type { Names } from "../names";
import { type Phrase, t } from "../parts";
import { branchOf } from "../scene";
import { inline } from "../sentences";
import { cardWords } from "./cards";
import { sentencesOf } from "./effects";
import { advantages, FATES, marks, quoted } from "./terms";
import { YOU } from "./verbs";

/** For each question: the label of `pass`, and the verb that goes before a picked card or area. */
const LABELS: Record<Asked["kind"], { pass?: string; pick?: string }> = {
  keepCharacter: { pick: "留下" },
  giveUpAdvantage: { pick: "放棄" },
  reset: { pass: "準備好了" },
  movement: {},
  interaction: { pass: "不行動" },
  explore: {},
  reward: { pass: "不拿獎賞" },
  fight: { pass: "不再出牌" },
  hire: { pass: "不僱用", pick: "僱用" },
  takeAdvantage: { pass: "不拿取", pick: "拿取" },
  discardArea: { pick: "棄掉" },
  saveArea: { pass: "不保留", pick: "棄掉" },
  reveal: { pass: "暫不公開" },
  steal: { pass: "不奪取" },
  moment: { pass: "不回應" },
  pickCharacter: {},
  discard: { pick: "棄掉" },
  branch: {},
  destination: { pass: "留在原地", pick: "前往" },
  reclaim: { pass: "不拿取", pick: "拿取" },
  composeTrade: {},
  answerTrade: { pass: "拒絕" },
  tradeBack: { pick: "交出" },
  payer: { pick: "橫置" },
  target: { pick: "選擇" },
  cost: { pick: "棄掉" },
};

function picked(names: Names, question: Asked, what: Phrase): Phrase {
  if (question.kind === "target" && isTrap(names, question.card)) return t`設置於${what}`;
  if (question.kind !== "pickCharacter") return t`${LABELS[question.kind].pick ?? ""}${what}`;
  return t`${question.fate === "kill" ? "犧牲" : FATES[question.fate]}${what}`;
}

export function option(names: Names, question: Asked, choice: Choice): Phrase {
  switch (choice.do) {
    case "pass":
      return LABELS[question.kind].pass ?? "略過";
    case "back":
      return "返回";
    case "reveal":
      return "公開最終任務";
    case "rest":
      return "休息";
    case "send":
      return "送出提議";
    case "accept":
      return "接受";
    case "explore":
      return "擲骰探索";
    case "steal":
      return "奪取優勢卡";
    case "recruit":
      return "招募角色";
    case "legend":
      return "招募傳奇角色";
    case "special":
      return "領取 EX 獎賞";
    case "draw":
      return `抽${advantages(choice.count)}`;
    case "play":
      return t`${isTrap(names, choice.card) ? "設置" : "打出"}${quoted(names, choice.card)}`;
    case "discard":
      return t`${LABELS[question.kind].pick ?? "棄掉"}${choice.inPlay ? "場上的" : ""}${quoted(names, choice.card)}`;
    case "pickCard":
      return picked(names, question, quoted(names, choice.card));
    case "give":
      return t`給出${quoted(names, choice.card)}`;
    case "attempt":
      return t`嘗試${quoted(names, choice.card)}`;
    case "use":
      return abilityLabel(cardWords, names, choice.card, choice.ability) ?? t`使用${quoted(names, choice.card)}`;
    case "request":
      return t`要求${choice.card ? quoted(names, choice.card) : advantages(1)}`;
    case "withdraw":
      return choice.card ? t`移除${quoted(names, choice.card)}` : `少要${advantages(1)}`;
    case "move":
      return t`${choice.stay ? "留在" : "前往"}${quoted(names, choice.area)}`;
    case "pickArea":
      return picked(names, question, quoted(names, choice.area));
    case "seek":
      return t`探索新區域${choice.area ? quoted(names, choice.area) : ""}`;
    case "attack":
      return t`攻擊${names.seat(choice.seat)}`;
    case "trade":
      return t`與${names.seat(choice.seat)}交易`;
    case "pickSeat":
      return picked(names, question, names.seat(choice.seat));
    case "branch": {
      const { scene, effects } = branchOf(names, question, choice.index);
      return inline(marks, sentencesOf(scene, YOU, effects));
    }
  }
}
