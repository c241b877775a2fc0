import { type Wording, wording } from "../text/wording";
import { AT_ONCE, DOCUMENT, OPEN_GAMES } from ".";

/** `{when}` becomes "in 5 minutes" or "5 分鐘後". */
export const LIMIT_REFUSALS = {
  tooManyTokens: wording(
    "BAD_USER_INPUT",
    `A document can have at most ${DOCUMENT.tokens} tokens.`,
    `查詢文件最多只能有 ${DOCUMENT.tokens} 個語彙單元。`,
  ),
  tooDeep: wording(
    "BAD_USER_INPUT",
    `Fields can be nested to a depth of at most ${DOCUMENT.depth}.`,
    `欄位最多只能巢狀 ${DOCUMENT.depth} 層。`,
  ),
  tooManyAliases: wording(
    "BAD_USER_INPUT",
    `An operation can have at most ${DOCUMENT.aliases} aliases.`,
    `每個操作最多只能有 ${DOCUMENT.aliases} 個別名。`,
  ),
  tooManyDirectives: wording(
    "BAD_USER_INPUT",
    `An operation can have at most ${DOCUMENT.directives} directives.`,
    `每個操作最多只能有 ${DOCUMENT.directives} 個指令。`,
  ),
  tooCostly: wording(
    "BAD_USER_INPUT",
    `This operation's cost is over the limit of ${DOCUMENT.cost}. Ask for smaller pages or fewer fields.`,
    `這個操作的成本超過上限 ${DOCUMENT.cost}。請減少每頁筆數或欄位。`,
  ),
  tooManyGames: wording(
    "CONFLICT",
    `You are in ${OPEN_GAMES} unfinished games, which is the limit. Finish, leave or resign one first.`,
    `你已經有 ${OPEN_GAMES} 場未結束的遊戲，達到上限了。請先完成、離開或認輸其中一場。`,
  ),
  tooManyMutations: wording(
    "RATE_LIMITED",
    "That is too many moves and changes in a short time. Try again {when}.",
    "短時間內的操作太多了，請在 {when}再試。",
  ),
  tooManySignIns: wording(
    "RATE_LIMITED",
    "There have been too many tries at signing in. Try again {when}.",
    "嘗試登入的次數太多了，請在 {when}再試。",
  ),
  tooManySignUps: wording(
    "RATE_LIMITED",
    "Too many people have signed up from your network just now. Try again {when}.",
    "剛才有太多人從你所在的網路註冊，請在 {when}再試。",
  ),
  tooManyMails: wording(
    "RATE_LIMITED",
    "Too many emails have been asked for from your network. Try again {when}.",
    "你所在的網路要求寄信的次數太多了，請在 {when}再試。",
  ),
  tooManySubscriptions: wording(
    "RATE_LIMITED",
    `At most ${AT_ONCE.subscriptions} subscriptions can be open at once. Close some tabs, or end some.`,
    `同時最多只能有 ${AT_ONCE.subscriptions} 個訂閱。請關閉一些分頁，或結束部分訂閱。`,
  ),
  tooManyRequests: wording(
    "RATE_LIMITED",
    `At most ${AT_ONCE.requests} queries and mutations can run at once. Wait for their replies.`,
    `同時最多只能執行 ${AT_ONCE.requests} 個查詢或變更，請先等待回應。`,
  ),
} satisfies Record<string, Wording>;
