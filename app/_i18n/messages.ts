import enCards from "../_messages/en/cards.json";
import enClocks from "../_messages/en/clocks.json";
import enGallery from "../_messages/en/gallery.json";
import enGroups from "../_messages/en/groups.json";
import enHints from "../_messages/en/hints.json";
import enHome from "../_messages/en/home.json";
import enNarration from "../_messages/en/narration.json";
import enNotifications from "../_messages/en/notifications.json";
import enOdds from "../_messages/en/odds.json";
import enOrders from "../_messages/en/orders.json";
import enPrompt from "../_messages/en/prompt.json";
import enRulebook from "../_messages/en/rulebook.json";
import enSite from "../_messages/en/site.json";
import enTable from "../_messages/en/table.json";
import enWelcome from "../_messages/en/welcome.json";
import zhCards from "../_messages/zh-Hant/cards.json";
import zhClocks from "../_messages/zh-Hant/clocks.json";
import zhGallery from "../_messages/zh-Hant/gallery.json";
import zhGroups from "../_messages/zh-Hant/groups.json";
import zhHints from "../_messages/zh-Hant/hints.json";
import zhHome from "../_messages/zh-Hant/home.json";
import zhNarration from "../_messages/zh-Hant/narration.json";
import zhNotifications from "../_messages/zh-Hant/notifications.json";
import zhOdds from "../_messages/zh-Hant/odds.json";
import zhOrders from "../_messages/zh-Hant/orders.json";
import zhPrompt from "../_messages/zh-Hant/prompt.json";
import zhRulebook from "../_messages/zh-Hant/rulebook.json";
import zhSite from "../_messages/zh-Hant/site.json";
import zhTable from "../_messages/zh-Hant/table.json";
import zhWelcome from "../_messages/zh-Hant/welcome.json";
import type { Locale } from "./locales";

const en = {
  ...enSite,
  clocks: enClocks,
  gallery: enGallery,
  groups: enGroups,
  hints: enHints,
  home: enHome,
  notifications: enNotifications,
  odds: enOdds,
  orders: enOrders,
  rulebook: enRulebook,
  welcome: enWelcome,
  table: { ...enTable, ...enCards, ...enPrompt, ...enNarration },
};
const zh = {
  ...zhSite,
  clocks: zhClocks,
  gallery: zhGallery,
  groups: zhGroups,
  hints: zhHints,
  home: zhHome,
  notifications: zhNotifications,
  odds: zhOdds,
  orders: zhOrders,
  rulebook: zhRulebook,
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
