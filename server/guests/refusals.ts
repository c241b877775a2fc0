import { type Wording, wording } from "../text/wording";
import { RETRY_KEY } from "./limits";

export const GUEST_REFUSALS = {
  inviteNeeded: wording(
    "FORBIDDEN",
    "This site is by invitation only. Ask a player for the invite link to a game.",
    "本站採邀請制，請向玩家索取遊戲的邀請連結。",
  ),
  inviteWornOut: wording(
    "RATE_LIMITED",
    "Too many accounts have been made with this link. Ask the host to renew it.",
    "用這個連結建立的帳號太多了，請房主換一個新的連結。",
  ),
  alreadySignedIn: wording(
    "CONFLICT",
    "You are signed in already. Join with that account.",
    "你已經登入了，請用這個帳號加入。",
  ),
  notGuest: wording(
    "CONFLICT",
    "This account already has an email and a password.",
    "這個帳號已經有電子郵件和密碼了。",
  ),
  badRetryKey: wording(
    "BAD_USER_INPUT",
    `A retry key needs ${RETRY_KEY.min} to ${RETRY_KEY.max} random letters, digits or dashes.`,
    `重試金鑰須為 ${RETRY_KEY.min} 到 ${RETRY_KEY.max} 個隨機的英文字母、數字或連字號。`,
  ),
  retryTooLate: wording(
    "CONFLICT",
    "It is too late to finish that attempt. Please join again.",
    "上次的加入已經逾時，請重新加入。",
  ),
} satisfies Record<string, Wording>;
