export const LOCALES = ["en", "zh-Hant"] as const;
export type Locale = (typeof LOCALES)[number];

/** As the API names them. */
export const LANGUAGES = { en: "EN", "zh-Hant": "ZH_HANT" } as const;

export const LOCALE_COOKIE = "locale";

/** Each language's name for itself, so that it can be found from the other. */
export const LOCALE_NAMES: Record<Locale, string> = { en: "English", "zh-Hant": "繁體中文" };

/** The player's own choice, or else the language of ours that their browser wants most. */
export function pickLocale(cookie: string | undefined, acceptLanguage: string | null): Locale {
  const chosen = LOCALES.find((locale) => locale === cookie);
  if (chosen) return chosen;
  const weightOf = (range: string): number => Number(range.split("q=")[1] ?? 1);
  const [best = ""] = (acceptLanguage ?? "")
    .toLowerCase()
    .split(",")
    .filter((range) => /^\s*(en|zh)\b/.test(range) && weightOf(range) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  return /^\s*zh/.test(best) ? "zh-Hant" : "en";
}
