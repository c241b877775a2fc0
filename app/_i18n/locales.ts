export const LOCALES = ["en", "zh-Hant"] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_COOKIE = "locale";

/** Each language's name for itself, so that it can be found from the other. */
export const LOCALE_NAMES: Record<Locale, string> = { en: "English", "zh-Hant": "繁體中文" };

/** The player's own choice, or else the first language that their browser asks for and we have. */
export function pickLocale(cookie: string | undefined, acceptLanguage: string | null): Locale {
  const chosen = LOCALES.find((locale) => locale === cookie);
  if (chosen) return chosen;
  const wanted = acceptLanguage?.match(/(?:^|,)\s*(en|zh)\b/i)?.[1];
  return wanted?.toLowerCase() === "zh" ? "zh-Hant" : "en";
}
