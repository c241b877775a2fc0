import type { Danger, Lapse, Order, StepKind } from "../../orders/plan";
import { isTrap } from "../facts";
import { abilityLabel } from "../layout";
import type { Names } from "../names";
import { join, type Phrase, t } from "../parts";
import { cardWords } from "../zh-hant/cards";
import { or, quoted } from "../zh-hant/terms";
import type { PlanWords, Reward } from "./words";

const DANGERS: Record<Danger, string> = {
  trap: "陷阱",
  rival: "對手",
  strongerRival: "更強的對手",
  guardian: "起始遭遇",
};

const REWARDS: Record<Reward, string> = { recruit: "招募", draw: "抽優勢卡", special: "領取 EX 獎賞" };

const STEPS: Record<StepKind, string> = {
  reset: "重置階段",
  pickUp: "撿取棄牌",
  movement: "移動階段",
  areas: "棄掉區域",
  interaction: "交流階段",
  reward: "領取獎賞",
  reveal: "公開最終任務",
};

function play(names: Names, { card, ability, area, character, seat }: Extract<Order, { do: "play" }>): Phrase {
  if (area && ability === undefined && isTrap(names, card))
    return t`在${quoted(names, area)}設置${quoted(names, card)}`;
  const aimedAt = area ?? character;
  const target = aimedAt ? t`對${quoted(names, aimedAt)}` : seat === undefined ? "" : t`對${names.seat(seat)}`;
  if (ability === undefined) return t`${target}打出${quoted(names, card)}`;
  return t`${target}使用${abilityLabel(cardWords, names, card, ability) ?? quoted(names, card)}`;
}

function deed(names: Names, order: Order): Phrase {
  switch (order.do) {
    case "play":
      return play(names, order);
    case "discard":
      return t`棄掉${quoted(names, order.card)}`;
    case "hire":
      return t`僱用${order.card ? quoted(names, order.card) : "被棄掉的最佳角色"}`;
    case "takeAdvantage":
      return t`拿取${order.card ? quoted(names, order.card) : "被棄掉的最佳優勢卡"}`;
    case "move":
      return t`${order.card ? t`為${quoted(names, order.card)}` : ""}前往${quoted(names, order.area)}`;
    case "seek":
      return t`探索新區域${order.area ? quoted(names, order.area) : ""}`;
    case "discardArea":
      return t`棄掉${quoted(names, order.area)}`;
    case "saveArea":
      return t`${order.card ? t`用${quoted(names, order.card)}` : ""}保留${quoted(names, order.area)}`;
    case "attack":
      return t`攻擊${names.seat(order.seat)}`;
    case "attempt":
      return t`嘗試${quoted(names, order.card)}`;
    case "rest":
      return "休息";
    case "draw":
      return "抽優勢卡";
    case "recruit":
      return "招募角色";
    case "legend":
      return "招募傳奇角色";
    case "special":
      return "領取 EX 獎賞";
    case "reveal":
      return "公開最終任務";
  }
}

/** The deed leads and its conditions follow in brackets, or a list of choices is hard to follow. */
function when(percent: number | undefined, safety: Phrase, clause: Phrase): Phrase {
  if (!percent) return safety.length === 0 ? clause : t`${clause}（${safety}時）`;
  return t`${clause}（${safety.length === 0 ? "" : t`${safety}，且`}勝算達 ${percent}% 時）`;
}

function dangersOf(order: Order): Phrase {
  return order.do === "move" ? or((order.unless ?? []).map((danger) => DANGERS[danger])) : "";
}

function lapse(names: Names, reason: Lapse): Phrase {
  switch (reason.why) {
    case "cardGone":
      return t`你已經沒有${quoted(names, reason.card)}`;
    case "cannotPay":
      return t`已經沒有角色能支付${quoted(names, reason.card)}的費用`;
    case "partyShrank":
      return t`你決定棄掉${quoted(names, reason.card)}之後，隊伍少了角色`;
    case "areaGone":
      return t`${quoted(names, reason.card)}已不在場上`;
    case "finalRevealed":
      return t`你現在可以嘗試最終任務${quoted(names, reason.card)}`;
    case "noDestination":
      return "你列出的目的地都不符合條件";
    case "noAreaToDiscard":
      return "你列出的區域都不能棄掉";
  }
}

export const chinesePlans: PlanWords = {
  deed,
  order(names, order) {
    if (order.do === "reveal") return t`一有機會就${deed(names, order)}`;
    const dangers = dangersOf(order);
    const safety = dangers.length === 0 ? "" : t`當地沒有${dangers}`;
    return when("percent" in order ? order.percent : 0, safety, deed(names, order));
  },
  attacks: (names, seats, percent) => when(percent, "", t`攻擊${or(seats.map((seat) => names.seat(seat)))}`),
  rewards: (kinds) => or(kinds.map((kind) => REWARDS[kind])),
  passes: {
    reset: "不出牌",
    pickUp: "不撿取棄牌",
    movement: "休息",
    areas: "不保留任何區域",
    interaction: "不攻擊",
    reward: "不拿獎賞",
    reveal: "暫不公開最終任務",
  },
  all: (clauses) => join(clauses, "、"),
  ranked: (clauses) => join(clauses, "，否則"),
  inTurn: (clauses) => join(clauses, "，接著"),
  rounds: (rounds) =>
    join(
      rounds.map(({ round, steps }, at) => t`${at === 0 ? "" : `第 ${round} 回合，`}${join(steps, "；")}`),
      "；",
    ),
  nothing: "全部略過",
  label: (clause) => clause,
  sentence: (clause) => t`${clause}。`,
  lapse,
  followed: (clause, percent, paid) =>
    t`依你的計畫：${clause}${percent === null ? "" : `（勝算 ${percent}%）`}${paid ? t`，代價是棄掉「${paid}」` : ""}`,
  skipped(names, order, percent) {
    const dangers = dangersOf(order);
    const barred = dangers.length === 0 ? "當時無法執行" : t`當地有${dangers}`;
    const wanted = "percent" in order ? order.percent : 0;
    return t`你的計畫沒有${deed(names, order)}：${percent === null ? barred : `勝算只有 ${percent}%，未達你設定的 ${wanted}%`}`;
  },
  lapsed: (step, reason) => t`你為${STEPS[step]}訂的計畫已失效：${reason}`,
};
