import { type Wording, wording } from "../text/wording";
import { SLEEP_MAX_HOURS } from "./limits";

export const CLOCK_REFUSALS = {
  gamePaused: wording("CONFLICT", "This game is paused. Resume it first.", "這場遊戲暫停中，請先繼續遊戲。"),
  notRunning: wording("CONFLICT", "This game is not being played.", "這場遊戲不在進行中。"),
  seatIsCovered: wording(
    "CONFLICT",
    "A bot is playing your seat. Take it back first.",
    "電腦正在替你代打，請先收回座位。",
  ),
  hasResigned: wording("CONFLICT", "You have resigned from this game.", "你已經在這場遊戲中認輸。"),
  notWaitedOn: wording("CONFLICT", "It is not that player's turn.", "現在不是輪到這位玩家。"),
  ownSeat: wording("BAD_USER_INPUT", "That is your own seat.", "這是你自己的座位。"),
  nudgedLately: wording(
    "RATE_LIMITED",
    "That player was nudged a short while ago. Please try again later.",
    "這位玩家不久前才被提醒過，請稍後再試。",
  ),
  clockDecides: wording(
    "CONFLICT",
    "This game has a clock. The bot takes over when a player's time runs out.",
    "這場遊戲有計時，玩家的時間用完後就會由電腦代打。",
  ),
  notSilentYet: wording(
    "CONFLICT",
    "A seat can go to the bot only after three days without a move.",
    "玩家三天沒有行動，才能把座位交給電腦代打。",
  ),
  proposalOpen: wording("CONFLICT", "Another proposal is still open.", "還有另一項提議正在表決。"),
  proposalClosed: wording("CONFLICT", "That proposal is no longer open.", "這項提議已經結束。"),
  notProposer: wording("FORBIDDEN", "Only the player who proposed it can withdraw it.", "只有提議的玩家可以撤回。"),
  tooManyProposals: wording(
    "RATE_LIMITED",
    "You have made too many proposals today. Please try again tomorrow.",
    "你今天的提議次數太多了，請明天再試。",
  ),
  badTimeZone: wording(
    "BAD_USER_INPUT",
    "That is not a time zone. Choose one such as Asia/Taipei.",
    "這不是有效的時區，請選擇如 Asia/Taipei 的時區。",
  ),
  badTimeOfDay: wording("BAD_USER_INPUT", "A time must be from 00:00 to 23:59.", "時間必須在 00:00 到 23:59 之間。"),
  sleepTooLong: wording(
    "BAD_USER_INPUT",
    `Sleep hours can last ${SLEEP_MAX_HOURS} hours at most.`,
    `睡眠時段最長為 ${SLEEP_MAX_HOURS} 小時。`,
  ),
  playerCount: wording("BAD_USER_INPUT", "No table has that many people.", "遊戲人數不在允許的範圍內。"),
} satisfies Record<string, Wording>;
