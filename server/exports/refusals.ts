import { type Wording, wording } from "../text/wording";

export const EXPORT_REFUSALS = {
  exportNotFinished: wording(
    "CONFLICT",
    "Only a game that was played to its end can be exported.",
    "只有玩到結束的遊戲才能匯出。",
  ),
  downloadedTooOften: wording(
    "RATE_LIMITED",
    "You have downloaded your data several times just now. Try again in an hour.",
    "你剛剛已經下載過好幾次資料了，請一小時後再試。",
  ),
} satisfies Record<string, Wording>;
