import enSite from "../_messages/en/site.json";
import enTable from "../_messages/en/table.json";
import zhSite from "../_messages/zh-Hant/site.json";
import zhTable from "../_messages/zh-Hant/table.json";
import type { Locale } from "./locales";

const en = { ...enSite, table: enTable };

export const MESSAGES: Record<Locale, typeof en> = { en, "zh-Hant": { ...zhSite, table: zhTable } };

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof en;
  }
}
