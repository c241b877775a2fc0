import { MAX_PLAYERS, MIN_PLAYERS, type Refusal as RulesRefusal } from "../../rules";
import { refusalText } from "../../rules/text";
import { ACCOUNT_REFUSALS } from "../accounts/refusals";
import { CHAT_REFUSALS } from "../chat/refusals";
import { CLOCK_REFUSALS } from "../clocks/refusals";
import { EXPORT_REFUSALS } from "../exports/refusals";
import { GUEST_REFUSALS } from "../guests/refusals";
import { HISTORY_REFUSALS } from "../history/refusals";
import { INVITATION_REFUSALS } from "../invitations/refusals";
import { NAME_MAX, PASSWORD_MAX, PASSWORD_MIN, READS_PER_REQUEST } from "../limits";
import { LIMIT_REFUSALS } from "../limits/refusals";
import { NOTIFICATION_REFUSALS } from "../notifications/refusals";
import { ORDER_REFUSALS } from "../orders/refusals";
import { REMATCH_REFUSALS } from "../rematches/refusals";
import { REPLAY_REFUSALS } from "../replay/refusals";
import { SPECTATOR_REFUSALS } from "../spectators/refusals";
import { WEBHOOK_REFUSALS } from "../webhooks/refusals";
import { type ErrorCode, type Wording, wording } from "./wording";

function fromRules(code: ErrorCode, refusal: RulesRefusal): Wording {
  return wording(code, refusalText("en", refusal), refusalText("zh-Hant", refusal));
}

export const REFUSALS = {
  ...ORDER_REFUSALS,
  ...CLOCK_REFUSALS,
  ...NOTIFICATION_REFUSALS,
  ...WEBHOOK_REFUSALS,
  ...INVITATION_REFUSALS,
  ...HISTORY_REFUSALS,
  ...REPLAY_REFUSALS,
  ...SPECTATOR_REFUSALS,
  ...EXPORT_REFUSALS,
  ...GUEST_REFUSALS,
  ...CHAT_REFUSALS,
  ...REMATCH_REFUSALS,
  ...ACCOUNT_REFUSALS,
  ...LIMIT_REFUSALS,
  signedOut: wording("UNAUTHENTICATED", "Please sign in first.", "請先登入。"),
  accountDisabled: wording(
    "FORBIDDEN",
    "The person who runs this site has disabled this account.",
    "站長已停用這個帳號。",
  ),
  wrongPassword: wording("FORBIDDEN", "That password is not right.", "密碼不正確。"),
  notHost: wording("FORBIDDEN", "Only the host can do that.", "只有房主可以這麼做。"),
  foreignOrigin: wording(
    "FORBIDDEN",
    "This request came from another site. If that address is this site's own, the host must set it as PUBLIC_URL.",
    "這個請求來自其他網站。如果那就是本站的網址，請站長將它設為 PUBLIC_URL。",
  ),
  noSuchGame: wording("NOT_FOUND", "There is no such game among yours.", "找不到這場遊戲，或你不在其中。"),
  noSuchInvite: wording(
    "NOT_FOUND",
    "This invite link does not work. Ask the host for a new one.",
    "這個邀請連結無效，請跟房主要新的連結。",
  ),
  noSuchSeat: wording("NOT_FOUND", "Nobody is in that seat.", "這個座位上沒有人。"),
  noSuchCardSet: wording("NOT_FOUND", "There is no such card set.", "找不到這套卡牌。"),
  setNotOffered: wording(
    "NOT_FOUND",
    "That card set has been changed or removed. Please choose again.",
    "這套卡牌已經變更或移除，請重新選擇。",
  ),
  nameLength: wording(
    "BAD_USER_INPUT",
    `A name needs 1 to ${NAME_MAX} characters.`,
    `名稱須為 1 到 ${NAME_MAX} 個字。`,
  ),
  hiddenCharacters: wording(
    "BAD_USER_INPUT",
    "That has invisible or broken characters in it. Please type it again.",
    "內容含有看不見或損壞的字元，請重新輸入。",
  ),
  badEmail: wording("BAD_USER_INPUT", "That does not look like an email address.", "電子郵件地址的格式不正確。"),
  passwordLength: wording(
    "BAD_USER_INPUT",
    `A password needs ${PASSWORD_MIN} to ${PASSWORD_MAX} characters.`,
    `密碼須為 ${PASSWORD_MIN} 到 ${PASSWORD_MAX} 個字元。`,
  ),
  seatCount: wording(
    "BAD_USER_INPUT",
    `A game has ${MIN_PLAYERS} to ${MAX_PLAYERS} seats.`,
    `一場遊戲須有 ${MIN_PLAYERS} 到 ${MAX_PLAYERS} 個座位。`,
  ),
  setTooSmall: wording("BAD_USER_INPUT", "The card set is too small for that many seats.", "這套卡牌不夠這麼多人玩。"),
  botCount: wording(
    "BAD_USER_INPUT",
    "Bots can fill any number of seats from none up to all but yours.",
    "電腦玩家的人數不能是負數，也必須留一個座位給你。",
  ),
  startWithEmptySeats: wording(
    "BAD_USER_INPUT",
    "A game can start at once only if bots fill all the other seats.",
    "其他座位都是電腦玩家時，才能直接開始遊戲。",
  ),
  removingSelf: wording(
    "BAD_USER_INPUT",
    "To give up your own seat, leave the game.",
    "要讓出自己的座位，請離開遊戲。",
  ),
  unknownOption: fromRules("BAD_USER_INPUT", "unknownOption"),
  repeatedOption: fromRules("BAD_USER_INPUT", "repeatedOption"),
  tooFewOptions: fromRules("BAD_USER_INPUT", "tooFewOptions"),
  tooManyOptions: fromRules("BAD_USER_INPUT", "tooManyOptions"),
  badCursor: wording("BAD_USER_INPUT", "That cursor is not one from this list.", "這個分頁位置不屬於此清單。"),
  badPageSize: wording("BAD_USER_INPUT", "A page size cannot be negative.", "每頁筆數不能是負數。"),
  bothDirections: wording("BAD_USER_INPUT", "Give first or last, not both.", "first 與 last 只能擇一。"),
  badId: wording("BAD_USER_INPUT", "That is not a valid id.", "這不是有效的識別碼。"),
  unreadableRequest: wording("BAD_USER_INPUT", "The request could not be read.", "無法解讀這個請求。"),
  tooManyReads: wording(
    "BAD_USER_INPUT",
    `One request can read at most ${READS_PER_REQUEST} parts of replays, and as many summaries, exports or group scores.`,
    `每次請求最多只能讀取 ${READS_PER_REQUEST} 段重播，摘要、匯出檔和戰績合計也以此為限。`,
  ),
  requestTooLarge: wording("BAD_USER_INPUT", "The request is too large.", "請求的內容太大。"),
  emailTaken: wording("CONFLICT", "There is already an account with that email.", "這個電子郵件地址已經註冊過了。"),
  gameFull: wording("CONFLICT", "This game is full.", "這場遊戲已經滿座。"),
  gameStarted: wording("CONFLICT", "This game has already started.", "這場遊戲已經開始。"),
  gameCancelled: wording("CONFLICT", "This game was cancelled.", "這場遊戲已經取消。"),
  tooFewPlayers: wording("CONFLICT", "A game needs at least two players.", "至少要有兩位玩家才能開始。"),
  stalePrompt: fromRules("STALE_PROMPT", "stalePrompt"),
  unavailable: wording(
    "UNAVAILABLE",
    "The site is unavailable for a moment. Your games are safe. Please try again shortly.",
    "網站暫時無法使用。遊戲進度都還在，請稍後再試一次。",
  ),
  internal: wording(
    "INTERNAL_SERVER_ERROR",
    "Something went wrong on the server. Please try again.",
    "伺服器發生問題，請再試一次。",
  ),
} satisfies Record<string, Wording>;

export type RefusalReason = keyof typeof REFUSALS;

export function isRefusalReason(value: unknown): value is RefusalReason {
  return typeof value === "string" && Object.hasOwn(REFUSALS, value);
}
