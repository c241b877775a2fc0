import enClocks from "../_messages/en/clocks.json";
import enGroups from "../_messages/en/groups.json";
import enHome from "../_messages/en/home.json";
import enNotifications from "../_messages/en/notifications.json";
import enOrders from "../_messages/en/orders.json";
import enSite from "../_messages/en/site.json";
import enTable from "../_messages/en/table.json";
import zhClocks from "../_messages/zh-Hant/clocks.json";
import zhGroups from "../_messages/zh-Hant/groups.json";
import zhHome from "../_messages/zh-Hant/home.json";
import zhNotifications from "../_messages/zh-Hant/notifications.json";
import zhOrders from "../_messages/zh-Hant/orders.json";
import zhSite from "../_messages/zh-Hant/site.json";
import zhTable from "../_messages/zh-Hant/table.json";
import type { Locale } from "./locales";

const en = {
  ...enSite,
  clocks: enClocks,
  groups: enGroups,
  home: enHome,
  notifications: enNotifications,
  orders: enOrders,
  table: enTable,
};
const zh = {
  ...zhSite,
  clocks: zhClocks,
  groups: zhGroups,
  home: zhHome,
  notifications: zhNotifications,
  orders: zhOrders,
  table: zhTable,
};

export const MESSAGES: Record<Locale, typeof en> = { en, "zh-Hant": zh };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof en;
  }
}
