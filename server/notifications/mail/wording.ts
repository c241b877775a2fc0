import type { Locale } from "../../../rules";

const en = {
  happened: "Since you were last here",
  play: "Take your turn",
  open: "Open the game",
  join: "See the invitation",
  home: "Open Anima Table",
  why: "You get this mail because you switched on email notifications.",
  settings: "Choose what you get",
  unsubscribe: "Unsubscribe",
  verify: {
    subject: "Confirm your address for Anima Table",
    heading: "Get a mail when it’s your turn",
    text: "Confirm this address to hear from your games. The link works for 24 hours.",
    button: "Confirm this address",
    ignore: "If you didn’t ask for this, ignore it. No game mail goes to an address that isn’t confirmed.",
  },
};

export const MAIL_WORDING: Record<Locale, typeof en> = {
  en,
  "zh-Hant": {
    happened: "你上次離開之後",
    play: "前往牌桌",
    open: "查看遊戲",
    join: "查看邀請",
    home: "開啟 Anima Table",
    why: "你開啟了電子郵件通知，所以會收到這封信。",
    settings: "通知設定",
    unsubscribe: "取消訂閱",
    verify: {
      subject: "請確認你在 Anima Table 的電子郵件地址",
      heading: "輪到你時，寄信通知你",
      text: "確認這個地址後，就能收到遊戲的通知。連結在 24 小時內有效。",
      button: "確認這個地址",
      ignore: "如果你沒有提出申請，請忽略這封信。未經確認的地址不會收到遊戲通知。",
    },
  },
};

export type Page = "verify" | "verified" | "unsubscribe" | "unsubscribed" | "badLink";
type PageWording = [heading: string, text: string, action: string];

export const PAGE_WORDING: Record<Locale, Record<Page, PageWording>> = {
  en: {
    verify: ["Confirm your address", "Anima Table will write to this address when a game needs you.", "Confirm"],
    verified: ["Address confirmed", "You can close this page, or go on to your games.", "Go to my games"],
    unsubscribe: [
      "Stop these mails?",
      "Your games go on, and the site still shows when it’s your turn.",
      "Unsubscribe",
    ],
    unsubscribed: [
      "You’re unsubscribed",
      "No more game mail will come. You can switch it on again at any time.",
      "Open settings",
    ],
    badLink: [
      "This link no longer works",
      "It has expired, is incomplete, or was for an address that is no longer in use. Your settings have the latest.",
      "Open settings",
    ],
  },
  "zh-Hant": {
    verify: ["確認電子郵件地址", "遊戲需要你行動時，Anima Table 會寄信到這個地址。", "確認"],
    verified: ["地址已確認", "你可以關閉這個頁面，或前往你的遊戲。", "前往我的遊戲"],
    unsubscribe: ["不想再收到通知信嗎？", "你的遊戲會照常進行，網站上仍會顯示是否輪到你。", "取消訂閱"],
    unsubscribed: ["已取消訂閱", "我們不會再寄遊戲通知給你。你隨時可以重新開啟。", "前往設定"],
    badLink: ["這個連結已失效", "連結可能已過期、不完整，或那個地址已不再使用。請到設定頁查看。", "前往設定"],
  },
};
