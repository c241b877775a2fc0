import { type Wording, wording } from "../text/wording";
import { KEY_MAX, MESSAGE_MAX } from "./limits";

export const CHAT_REFUSALS = {
  messageLength: wording(
    "BAD_USER_INPUT",
    `A message needs 1 to ${MESSAGE_MAX} characters.`,
    `訊息須為 1 到 ${MESSAGE_MAX} 個字。`,
  ),
  badMessageKey: wording(
    "BAD_USER_INPUT",
    `A message's key needs 1 to ${KEY_MAX} letters, digits, dashes or underscores.`,
    `訊息的 key 須為 1 到 ${KEY_MAX} 個英文字母、數字、連字號或底線。`,
  ),
  tooManyMessages: wording(
    "RATE_LIMITED",
    "That is a lot of messages. Wait a minute, then send it again.",
    "訊息傳得太快了，請等一分鐘再傳。",
  ),
} satisfies Record<string, Wording>;
