"use client";

import type { ReactNode } from "react";
import { LOCALE_COOKIE, pickLocale } from "./_i18n/locales";
import en from "./_messages/en/crash.json";
import zh from "./_messages/zh-Hant/crash.json";
import { recall } from "./_shell/remember";
import { pickTheme, THEME_COOKIE } from "./_shell/themes";
import { Art } from "./_ui/art";
import { Button } from "./_ui/button";
import { useHydrated } from "./_ui/use-hydrated";
import "./globals.css";

/** Replaces the root layout when that fails, and so has none of its providers. */
export default function GlobalError(): ReactNode {
  const inBrowser = useHydrated();
  const locale = inBrowser ? pickLocale(recall(LOCALE_COOKIE), navigator.languages.join()) : "en";
  const { title, text, retry } = locale === "en" ? en : zh;
  return (
    <html lang={locale} data-theme={pickTheme(inBrowser ? recall(THEME_COOKIE) : undefined)}>
      <body>
        <title>{title}</title>
        <main className="grid min-h-dvh place-items-center p-4">
          <div className="panel w-full max-w-md overflow-hidden text-center">
            <Art icon="broken-shield" hue={8} className="h-36" />
            <div className="grid gap-4 p-6">
              <h1 className="font-display text-xl font-bold">{title}</h1>
              <p className="text-muted">{text}</p>
              <Button variant="primary" onClick={() => location.reload()}>
                {retry}
              </Button>
            </div>
          </div>
        </main>
      </body>
    </html>
  );
}
