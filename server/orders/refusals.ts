import { type Wording, wording } from "../text/wording";

export const ORDER_REFUSALS = {
  badOrder: wording("BAD_USER_INPUT", "That plan has an order that cannot be read.", "計畫中有無法解讀的指示。"),
  badHabit: wording(
    "BAD_USER_INPUT",
    "Name each habit once, with a percentage from 0 to 100 only where it takes one.",
    "每個習慣只能列出一次；需要百分比的習慣，數值須介於 0 到 100。",
  ),
  badLineCount: wording("BAD_USER_INPUT", "A number of lines cannot be negative.", "行數不能是負數。"),
  emptyPlan: wording("BAD_USER_INPUT", "A plan needs at least one step.", "計畫至少要有一個步驟。"),
  repeatedStep: wording("BAD_USER_INPUT", "A plan can have each step only once.", "同一個步驟在計畫中只能出現一次。"),
  noStanceForCard: wording(
    "BAD_USER_INPUT",
    "A stance is for a card that can interrupt or be used in a fight.",
    "只有能中斷或能在戰鬥中使用的卡牌，才能設定詢問時機。",
  ),
  stepNotOpen: wording(
    "CONFLICT",
    "One of those steps cannot be planned now. Nothing was filed: please look at the plan again.",
    "其中一個步驟現在無法預先安排。計畫尚未送出，請重新確認。",
  ),
  orderNotOffered: wording(
    "CONFLICT",
    "One of those orders is not possible now. Nothing was filed: please look at the plan again.",
    "其中一項指示現在無法執行。計畫尚未送出，請重新確認。",
  ),
  planOutdated: wording(
    "CONFLICT",
    "The final mission was revealed after this plan was drawn up. Nothing was filed: please look at it again.",
    "擬定計畫之後，最終任務已經公開。計畫尚未送出，請重新確認。",
  ),
  ordersNeedPlay: wording("CONFLICT", "Orders are for a game that is being played.", "遊戲進行中才能下達指示。"),
  planNeedsSeat: wording(
    "CONFLICT",
    "A bot is playing your seat. Take it back before you plan.",
    "目前由電腦玩家代打，請先收回座位再安排計畫。",
  ),
} satisfies Record<string, Wording>;
