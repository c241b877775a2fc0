import { type Wording, wording } from "../text/wording";

export const REMATCH_REFUSALS = {
  nothingToRematch: wording(
    "CONFLICT",
    "A rematch can only follow a game that was played and is over.",
    "要等遊戲開始並結束之後，才能再來一局。",
  ),
  noRematch: wording("CONFLICT", "That rematch is no longer on offer.", "再來一局的邀請已經取消了。"),
  rematchWithoutYou: wording("CONFLICT", "The rematch has gone ahead without you.", "新的一局已經沒有你的座位了。"),
  rematchAccepted: wording(
    "CONFLICT",
    "You already have a seat in the rematch. Open it if you want to leave.",
    "你已經加入新的一局。想退出的話，請到那場遊戲離開。",
  ),
  seatsHeld: wording(
    "CONFLICT",
    "This is a rematch, and its empty seats are held for the last game’s players. The host can free one.",
    "這桌的空位保留給上一局的玩家。房主可以釋出座位。",
  ),
  notHeld: wording("NOT_FOUND", "No seat is being held for that player.", "沒有座位保留給這位玩家。"),
  tooManyRematches: wording(
    "RATE_LIMITED",
    "You have offered this rematch often enough for today.",
    "你今天已經邀請很多次了，請明天再試。",
  ),
} satisfies Record<string, Wording>;
