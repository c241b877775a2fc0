import { type Wording, wording } from "../text/wording";

export const REPLAY_REFUSALS = {
  replayIsSecret: wording(
    "FORBIDDEN",
    "Only a finished game can be replayed with what other players knew.",
    "遊戲正常結束後，才能以其他玩家的視角重播。",
  ),
  seatAndEverything: wording(
    "BAD_USER_INPUT",
    "Ask for one seat's knowledge or for everything, not both.",
    "請選擇一位玩家的視角或全部公開，不能兩者都選。",
  ),
  noSuchReplaySeat: wording("NOT_FOUND", "This game has no such seat.", "這場遊戲沒有這個座位。"),
  noSuchMoment: wording("BAD_USER_INPUT", "This game has no such moment.", "這場遊戲沒有這一步。"),
} satisfies Record<string, Wording>;
