import { type Wording, wording } from "../text/wording";
import { API_TOKENS_MAX } from "./limits";

export const ACCOUNT_REFUSALS = {
  badApiToken: wording(
    "UNAUTHENTICATED",
    "This API token is wrong, or has been revoked. Make another in the site's settings.",
    "這個 API 權杖不正確，或已被撤銷。請到設定頁重新建立。",
  ),
  browserOnly: wording(
    "FORBIDDEN",
    "An API token can play, but cannot manage the account. Sign in to do this.",
    "API 權杖只能用來玩遊戲，不能管理帳號。請登入後再操作。",
  ),
  notForGuests: wording(
    "FORBIDDEN",
    "Add an email and a password to your account first.",
    "請先為帳號設定電子郵件和密碼。",
  ),
  tooManyApiTokens: wording(
    "CONFLICT",
    `An account can have ${API_TOKENS_MAX} API tokens. Revoke one first.`,
    `每個帳號最多只能有 ${API_TOKENS_MAX} 個 API 權杖，請先撤銷一個。`,
  ),
  noSuchApiToken: wording("NOT_FOUND", "There is no such API token among yours.", "找不到這個 API 權杖。"),
  tooManyNames: wording(
    "RATE_LIMITED",
    "You have changed your name several times. Please try again in an hour.",
    "名稱改得太頻繁了，請一小時後再試。",
  ),
  tooManyPasswordTries: wording(
    "RATE_LIMITED",
    "Your password has been tried too many times. Try again in an hour, or reset it.",
    "密碼嘗試的次數太多了，請一小時後再試，或重設密碼。",
  ),
  sameEmail: wording("BAD_USER_INPUT", "That is your email already.", "這就是你目前的電子郵件地址。"),
  badResetLink: wording(
    "NOT_FOUND",
    "This link has been used, has expired, or was replaced by a later one. Please ask for another.",
    "這個連結已經用過、已過期，或已被較新的連結取代。請重新申請。",
  ),
  resetByHost: wording(
    "CONFLICT",
    "This site sends no mail. Ask the person who runs it for a reset link.",
    "本站沒有開啟郵件功能。請向站長索取重設密碼的連結。",
  ),
  tooManyResets: wording(
    "RATE_LIMITED",
    "Several links have been asked for already. Look for the latest in your spam folder, or try again in an hour.",
    "這個地址已經申請過好幾次了。請到垃圾郵件匣找找最新的一封，或一小時後再試。",
  ),
} satisfies Record<string, Wording>;
