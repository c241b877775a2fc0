import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { pickedLocale } from "../_accounts/viewer";
import { LOCALE_COOKIE, pickLocale } from "./locales";
import { MESSAGES } from "./messages";

export default getRequestConfig(async () => {
  const picked = (await pickedLocale()) ?? (await cookies()).get(LOCALE_COOKIE)?.value;
  const locale = pickLocale(picked, (await headers()).get("accept-language"));
  return { locale, messages: MESSAGES[locale] };
});
