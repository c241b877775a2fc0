import type { Locale } from "../../rules";

const en = {
  reset: {
    subject: "Reset your Anima Table password",
    heading: "Choose a new password",
    text: "Somebody asked to reset the password of the account with this address. The link works once, for one hour.",
    button: "Choose a new password",
    note: "If it wasn’t you, ignore this mail. Your password stays as it is.",
  },
  emailChanged: {
    subject: "Your Anima Table email was changed",
    heading: "Your account has another email",
    text: "The account that used this address signs in with another one from now on. No more game mail or reset links will come here.",
    button: "Open Anima Table",
    note: "If it wasn’t you, somebody knows your password. Tell the person who runs the site, who can give you your account back.",
  },
};

export const ACCOUNT_MAIL_WORDING: Record<Locale, typeof en> = {
  en,
  "zh-Hant": {
    reset: {
      subject: "重設你的 Anima Table 密碼",
      heading: "設定新密碼",
      text: "有人申請重設這個地址所屬帳號的密碼。連結只能使用一次，一小時內有效。",
      button: "設定新密碼",
      note: "如果不是你本人申請，請忽略這封信，你的密碼不會改變。",
    },
    emailChanged: {
      subject: "你在 Anima Table 的電子郵件地址已變更",
      heading: "帳號已改用其他電子郵件地址",
      text: "原本使用這個地址的帳號，已改用其他地址登入。遊戲通知和重設密碼的連結都不會再寄到這裡。",
      button: "開啟 Anima Table",
      note: "如果不是你本人變更，表示有人知道你的密碼。請聯絡站長，協助你取回帳號。",
    },
  },
};
