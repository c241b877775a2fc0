import enAccount from "../_messages/en/account.json";
import enCards from "../_messages/en/cards.json";
import enChat from "../_messages/en/chat.json";
import enClocks from "../_messages/en/clocks.json";
import enData from "../_messages/en/data.json";
import enFairness from "../_messages/en/fairness.json";
import enGallery from "../_messages/en/gallery.json";
import enGroups from "../_messages/en/groups.json";
import enGuest from "../_messages/en/guest.json";
import enHints from "../_messages/en/hints.json";
import enHistory from "../_messages/en/history.json";
import enHome from "../_messages/en/home.json";
import enInvite from "../_messages/en/invite.json";
import enLobby from "../_messages/en/lobby.json";
import enNarration from "../_messages/en/narration.json";
import enNotifications from "../_messages/en/notifications.json";
import enOdds from "../_messages/en/odds.json";
import enOrders from "../_messages/en/orders.json";
import enProfile from "../_messages/en/profile.json";
import enPrompt from "../_messages/en/prompt.json";
import enRematch from "../_messages/en/rematch.json";
import enReplay from "../_messages/en/replay.json";
import enRulebook from "../_messages/en/rulebook.json";
import enSecurity from "../_messages/en/security.json";
import enSite from "../_messages/en/site.json";
import enSpectators from "../_messages/en/spectators.json";
import enSummary from "../_messages/en/summary.json";
import enTable from "../_messages/en/table.json";
import enWelcome from "../_messages/en/welcome.json";
import zhAccount from "../_messages/zh-Hant/account.json";
import zhCards from "../_messages/zh-Hant/cards.json";
import zhChat from "../_messages/zh-Hant/chat.json";
import zhClocks from "../_messages/zh-Hant/clocks.json";
import zhData from "../_messages/zh-Hant/data.json";
import zhFairness from "../_messages/zh-Hant/fairness.json";
import zhGallery from "../_messages/zh-Hant/gallery.json";
import zhGroups from "../_messages/zh-Hant/groups.json";
import zhGuest from "../_messages/zh-Hant/guest.json";
import zhHints from "../_messages/zh-Hant/hints.json";
import zhHistory from "../_messages/zh-Hant/history.json";
import zhHome from "../_messages/zh-Hant/home.json";
import zhInvite from "../_messages/zh-Hant/invite.json";
import zhLobby from "../_messages/zh-Hant/lobby.json";
import zhNarration from "../_messages/zh-Hant/narration.json";
import zhNotifications from "../_messages/zh-Hant/notifications.json";
import zhOdds from "../_messages/zh-Hant/odds.json";
import zhOrders from "../_messages/zh-Hant/orders.json";
import zhProfile from "../_messages/zh-Hant/profile.json";
import zhPrompt from "../_messages/zh-Hant/prompt.json";
import zhRematch from "../_messages/zh-Hant/rematch.json";
import zhReplay from "../_messages/zh-Hant/replay.json";
import zhRulebook from "../_messages/zh-Hant/rulebook.json";
import zhSecurity from "../_messages/zh-Hant/security.json";
import zhSite from "../_messages/zh-Hant/site.json";
import zhSpectators from "../_messages/zh-Hant/spectators.json";
import zhSummary from "../_messages/zh-Hant/summary.json";
import zhTable from "../_messages/zh-Hant/table.json";
import zhWelcome from "../_messages/zh-Hant/welcome.json";
import type { Locale } from "./locales";

const en = {
  ...enSite,
  account: enAccount,
  chat: enChat,
  clocks: enClocks,
  data: enData,
  fairness: enFairness,
  gallery: enGallery,
  groups: enGroups,
  guest: enGuest,
  hints: enHints,
  history: enHistory,
  home: enHome,
  invite: enInvite,
  lobby: enLobby,
  notifications: enNotifications,
  odds: enOdds,
  orders: enOrders,
  profile: enProfile,
  rematch: enRematch,
  replay: enReplay,
  rulebook: enRulebook,
  security: enSecurity,
  spectators: enSpectators,
  summary: enSummary,
  welcome: enWelcome,
  table: { ...enTable, ...enCards, ...enPrompt, ...enNarration },
};
const zh = {
  ...zhSite,
  account: zhAccount,
  chat: zhChat,
  clocks: zhClocks,
  data: zhData,
  fairness: zhFairness,
  gallery: zhGallery,
  groups: zhGroups,
  guest: zhGuest,
  hints: zhHints,
  history: zhHistory,
  home: zhHome,
  invite: zhInvite,
  lobby: zhLobby,
  notifications: zhNotifications,
  odds: zhOdds,
  orders: zhOrders,
  profile: zhProfile,
  rematch: zhRematch,
  replay: zhReplay,
  rulebook: zhRulebook,
  security: zhSecurity,
  spectators: zhSpectators,
  summary: zhSummary,
  welcome: zhWelcome,
  table: { ...zhTable, ...zhCards, ...zhPrompt, ...zhNarration },
};

export const MESSAGES: Record<Locale, typeof en> = { en, "zh-Hant": zh };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof en;
  }
}
