"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { useClient } from "urql";
import { remember } from "../_shell/remember";
import { Button } from "../_ui/button";
import { Segments } from "../_ui/segments";
import { useHydrated } from "../_ui/use-hydrated";
import { saveLanguage } from "./account-language";
import { LOCALE_COOKIE, LOCALE_NAMES, LOCALES, type Locale } from "./locales";

/** Switches in place, so a half-filled form stays filled. */
function useLanguage(): [Locale, (locale: Locale) => void] {
  const router = useRouter();
  const client = useClient();
  const [locale, showLocale] = useOptimistic(useLocale());
  function choose(chosen: Locale): void {
    remember(LOCALE_COOKIE, chosen);
    startTransition(async () => {
      showLocale(chosen);
      await saveLanguage(client, chosen);
      startTransition(() => router.refresh());
    });
  }
  return [locale, choose];
}

export function LanguageChoice(): ReactNode {
  const t = useTranslations("common");
  const [locale, choose] = useLanguage();
  const disabled = !useHydrated();
  const options = LOCALES.map((value) => ({ value, label: LOCALE_NAMES[value], lang: value, disabled }));
  return <Segments legend={t("language")} options={options} value={locale} onChange={choose} />;
}

/** Offers each other language by its own name. */
export function LanguageSwitch(): ReactNode {
  const [locale, choose] = useLanguage();
  const disabled = !useHydrated();
  return LOCALES.filter((other) => other !== locale).map((other) => (
    <Button
      key={other}
      lang={other}
      variant="ghost"
      disabled={disabled}
      className="px-2! text-sm"
      onClick={() => choose(other)}
    >
      {LOCALE_NAMES[other]}
    </Button>
  ));
}
