import type { NotificationKind } from "../../db/schema";
import type { Locale } from "../../rules";

/** What a sentence may say. Names are players' own text. */
export interface Facts {
  /** The other players, as a list. */
  others: string;
  actor: string;
  winner: string;
  host: string;
}

/** A kind, or a case of one that reads differently. */
export type Topic =
  | NotificationKind
  | "FIRST_TURN"
  | "RESUMED_TURN"
  | "RESPONSE"
  | "BOT_OFFERED"
  | "READY_TO_START"
  | "REMATCH_DECLINED"
  | "WON"
  | "NOBODY_WON"
  | "CANCELLED"
  | "CALLED_OFF";

type Wording = [title: string, sentence: (facts: Facts) => string];

export const NEWS_WORDING: Record<Locale, Record<Topic, Wording>> = {
  en: {
    YOUR_TURN: ["Your turn", (f) => `It’s your turn in the game with ${f.others}.`],
    FIRST_TURN: ["Game started", (f) => `The game with ${f.others} has started, and it’s your turn.`],
    RESUMED_TURN: ["Your turn", (f) => `The game with ${f.others} has resumed, and it’s your turn.`],
    RESPONSE: ["Your turn", (f) => `The game with ${f.others} is waiting for your response.`],
    TRADE_OFFERED: ["Trade offered", (f) => `${f.actor} offers you a trade in the game with ${f.others}.`],
    BOT_OFFERED: ["Trade offered", (f) => `A bot offers you a trade in the game with ${f.others}.`],
    TIME_LOW: ["Time is running low", (f) => `Your time is running low in the game with ${f.others}.`],
    NUDGED: ["Your turn", (f) => `${f.actor} nudged you: it’s your turn in the game with ${f.others}.`],
    MOMENT_MISSED: ["Response missed", (f) => `Your time to respond ran out in the game with ${f.others}.`],
    BOT_TOOK_OVER: [
      "A bot is covering for you",
      (f) => `A bot is playing for you in the game with ${f.others}. You can take your seat back.`,
    ],
    TABLE_FULL: ["Table full", (f) => `The table with ${f.others} is full. ${f.host} can start the game.`],
    READY_TO_START: ["Table full", (f) => `Your table with ${f.others} is full. You can start the game.`],
    GAME_STARTED: ["Game started", (f) => `The game with ${f.others} has started.`],
    PAUSE_PROPOSED: ["Pause the game?", (f) => `${f.actor} proposes to pause the game with ${f.others}.`],
    CANCEL_PROPOSED: ["Cancel the game?", (f) => `${f.actor} proposes to cancel the game with ${f.others}.`],
    GAME_RESUMED: ["Game resumed", (f) => `The game with ${f.others} has resumed.`],
    GAME_OVER: ["Game over", (f) => `Your game with ${f.others} is over: ${f.winner} won.`],
    WON: ["You won", (f) => `You won the game with ${f.others}!`],
    NOBODY_WON: ["Game over", (f) => `Nobody won the game with ${f.others}.`],
    CANCELLED: ["Game cancelled", (f) => `The game with ${f.others} was cancelled.`],
    CALLED_OFF: ["Game cancelled", (f) => `${f.host} called the game off.`],
    INVITED: ["Invitation", (f) => `${f.actor} invites you to a game.`],
    REMATCH_OFFERED: ["Rematch?", (f) => `${f.actor} offers you a rematch.`],
    REMATCH_DECLINED: [
      "Rematch declined",
      (f) => `${f.actor} declined the rematch. You can fill the seat, or call it off.`,
    ],
    REMATCH_ANSWERED: [
      "Rematch ready",
      (f) => `${f.actor} accepted the rematch. You can start it, or fill the empty seat first.`,
    ],
  },
  "zh-Hant": {
    YOUR_TURN: ["輪到你了", (f) => `輪到你了！與${f.others}的遊戲正等你行動。`],
    FIRST_TURN: ["遊戲開始", (f) => `與${f.others}的遊戲開始了，輪到你行動。`],
    RESUMED_TURN: ["輪到你了", (f) => `與${f.others}的遊戲繼續進行，輪到你行動。`],
    RESPONSE: ["輪到你了", (f) => `與${f.others}的遊戲正等你回應。`],
    TRADE_OFFERED: ["交易提議", (f) => `在與${f.others}的遊戲中，${f.actor}向你提議交易。`],
    BOT_OFFERED: ["交易提議", (f) => `在與${f.others}的遊戲中，電腦玩家向你提議交易。`],
    TIME_LOW: ["時間快用完了", (f) => `在與${f.others}的遊戲中，你的時間快用完了。`],
    NUDGED: ["輪到你了", (f) => `${f.actor}提醒你：與${f.others}的遊戲正等你行動。`],
    MOMENT_MISSED: ["錯過回應", (f) => `在與${f.others}的遊戲中，你的回應時間已經過了。`],
    BOT_TOOK_OVER: ["電腦代打中", (f) => `在與${f.others}的遊戲中，電腦正在替你代打。你隨時可以收回座位。`],
    TABLE_FULL: ["人到齊了", (f) => `與${f.others}的牌桌人到齊了，等${f.host}開始遊戲。`],
    READY_TO_START: ["人到齊了", (f) => `與${f.others}的牌桌人到齊了，你可以開始遊戲。`],
    GAME_STARTED: ["遊戲開始", (f) => `與${f.others}的遊戲開始了。`],
    PAUSE_PROPOSED: ["要暫停遊戲嗎？", (f) => `在與${f.others}的遊戲中，${f.actor}提議暫停。`],
    CANCEL_PROPOSED: ["要取消遊戲嗎？", (f) => `在與${f.others}的遊戲中，${f.actor}提議取消遊戲。`],
    GAME_RESUMED: ["遊戲繼續", (f) => `與${f.others}的遊戲繼續進行了。`],
    GAME_OVER: ["遊戲結束", (f) => `與${f.others}的遊戲結束了，由${f.winner}獲勝。`],
    WON: ["你贏了", (f) => `你贏得了與${f.others}的遊戲！`],
    NOBODY_WON: ["遊戲結束", (f) => `與${f.others}的遊戲結束了，沒有人獲勝。`],
    CANCELLED: ["遊戲已取消", (f) => `與${f.others}的遊戲已經取消。`],
    CALLED_OFF: ["遊戲已取消", (f) => `${f.host}取消了這場遊戲。`],
    INVITED: ["遊戲邀請", (f) => `${f.actor}邀請你一起玩。`],
    REMATCH_OFFERED: ["再來一局？", (f) => `${f.actor}邀請你再來一局。`],
    REMATCH_DECLINED: ["邀請被婉拒", (f) => `${f.actor}婉拒了再來一局。你可以找人補位，或取消遊戲。`],
    REMATCH_ANSWERED: ["可以開始了", (f) => `${f.actor}答應再來一局。你可以直接開始，或先補滿空位。`],
  },
};

export const SOMEBODY: Record<Locale, string> = { en: "Somebody", "zh-Hant": "有人" };

/** For what goes out by mail or push. */
export const MESSAGE_WORDING = {
  en: {
    digest: (count: number) => `${count} updates from your games`,
    deadline: (time: string) => `Answer by ${time}.`,
    more: (count: number) => `And ${count} more in the log.`,
    testTitle: "Test message",
    testText: "It works. This is how you’ll hear that it’s your turn.",
  },
  "zh-Hant": {
    digest: (count: number) => `你的遊戲有 ${count} 則新消息`,
    deadline: (time: string) => `回應期限：${time}`,
    more: (count: number) => `另有 ${count} 件事，請見紀錄。`,
    testTitle: "測試訊息",
    testText: "設定成功！輪到你的時候，就會像這樣通知你。",
  },
} satisfies Record<Locale, object>;
