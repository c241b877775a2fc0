import { type Wording, wording } from "../text/wording";

export const WEBHOOK_REFUSALS = {
  webhookMalformed: wording(
    "BAD_USER_INPUT",
    "That is not a web address. Paste the whole webhook URL, starting with https://.",
    "這不是網址。請貼上完整的 Webhook 網址，以 https:// 開頭。",
  ),
  webhookCredentials: wording(
    "BAD_USER_INPUT",
    "A webhook address cannot hold a user name or password.",
    "Webhook 網址不能包含帳號或密碼。",
  ),
  webhookNotPublic: wording(
    "BAD_USER_INPUT",
    "A webhook needs a public https:// address. Whoever runs this site can allow others with OUTBOUND_ALLOW.",
    "Webhook 必須是公開的 https:// 網址。站長可以用 OUTBOUND_ALLOW 開放其他網址。",
  ),
  webhookIsPage: wording(
    "BAD_USER_INPUT",
    "That is a link to Discord or Slack, but not a webhook. Make a webhook for the channel, and copy its URL.",
    "這是 Discord 或 Slack 的連結，但不是 Webhook。請為頻道建立 Webhook，再複製它的網址。",
  ),
  webhookNotYours: wording(
    "FORBIDDEN",
    "Only the host, or the player who added this webhook, can change it.",
    "只有房主或加入這個 Webhook 的玩家可以變更它。",
  ),
  noWebhook: wording("NOT_FOUND", "This table has no webhook.", "這一桌沒有設定 Webhook。"),
  webhookGameOver: wording("CONFLICT", "This game is over.", "這場遊戲已經結束。"),
  webhookTestedTooOften: wording(
    "RATE_LIMITED",
    "That is a lot of test messages. Please wait a minute.",
    "測試訊息傳得太頻繁了，請等一分鐘再試。",
  ),
  badDiscordId: wording(
    "BAD_USER_INPUT",
    "A Discord user ID is 17 to 20 digits, not your name. Switch on Developer Mode, then choose Copy User ID.",
    "Discord 使用者 ID 是 17 到 20 位數字，不是你的名稱。請開啟開發者模式，再選「複製使用者 ID」。",
  ),
  badSlackId: wording(
    "BAD_USER_INPUT",
    "A Slack member ID looks like U012AB3CD. Open your profile, then choose Copy member ID.",
    "Slack 成員 ID 的格式像 U012AB3CD。請開啟你的個人檔案，再選「複製成員 ID」。",
  ),
  badMemberId: wording(
    "BAD_USER_INPUT",
    "Give your Discord user ID (17 to 20 digits) or your Slack member ID (such as U012AB3CD).",
    "請輸入你的 Discord 使用者 ID（17 到 20 位數字）或 Slack 成員 ID（例如 U012AB3CD）。",
  ),
} satisfies Record<string, Wording>;
