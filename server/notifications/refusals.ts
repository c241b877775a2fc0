import { type Wording, wording } from "../text/wording";

export const NOTIFICATION_REFUSALS = {
  mailIsOff: wording(
    "CONFLICT",
    "Mail is off on this site. Whoever runs it can switch it on with SMTP_URL.",
    "本站沒有開啟郵件功能。站長可以設定 SMTP_URL 來開啟。",
  ),
  emailNotVerified: wording(
    "CONFLICT",
    "Confirm your email address first, with the link that we send you.",
    "請先用我們寄給你的連結確認電子郵件地址。",
  ),
  mailNotSent: wording(
    "CONFLICT",
    "The mail could not be sent. Try again later, or tell whoever runs this site.",
    "郵件寄不出去。請稍後再試，或告知站長。",
  ),
  addressRefused: wording(
    "BAD_USER_INPUT",
    "The mail server refused that address. Check its spelling, or use another.",
    "郵件伺服器拒收這個地址。請檢查拼字，或改用其他地址。",
  ),
  tooManyLinks: wording(
    "RATE_LIMITED",
    "Several links have been sent already. Look in your spam folder, or try again later.",
    "已經寄出好幾封確認信了。請查看垃圾郵件匣，或稍後再試。",
  ),
  tooManyTests: wording(
    "RATE_LIMITED",
    "That is a lot of test messages. Please wait a few minutes.",
    "測試訊息傳得太頻繁了，請過幾分鐘再試。",
  ),
  noDevice: wording("CONFLICT", "Switch push on for a device first.", "請先在裝置上開啟推播通知。"),
  badSubscription: wording(
    "BAD_USER_INPUT",
    "This browser gave a push subscription that cannot be used. Try another browser.",
    "這個瀏覽器提供的推播訂閱無法使用，請改用其他瀏覽器。",
  ),
  pushNotPublic: wording(
    "BAD_USER_INPUT",
    "Push needs a public https:// address. Whoever runs this site can allow others with OUTBOUND_ALLOW.",
    "推播服務必須是公開的 https:// 網址。站長可以用 OUTBOUND_ALLOW 開放其他網址。",
  ),
  pushNotSent: wording(
    "CONFLICT",
    "The push service did not take the message. Try again later, or switch push off and on again.",
    "推播服務沒有收下這則訊息。請稍後再試，或將推播關閉後重新開啟。",
  ),
} satisfies Record<string, Wording>;
