import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LanguageSwitch } from "../_i18n/language-switch";
import { OfflineBanner } from "../_shell/offline-banner";
import { ThemeSwitch } from "../_shell/theme-switch";
import { buttonClass } from "../_ui/button";

/** Around a spectator's page while it has no table. The browser draws it, since a push can bring it on or take it off. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="border-b bg-bar">
        <div className="mx-auto flex h-14 max-w-5xl items-center whitespace-nowrap px-4">
          <Link href="/" className="mr-auto flex h-11 items-center font-bold font-display text-brand text-lg">
            {t("site.name")}
          </Link>
          <Link href="/rules" prefetch={false} className={`${buttonClass("ghost")} px-2! text-sm`}>
            {t("clocks.menu.rules")}
          </Link>
          <LanguageSwitch />
        </div>
        <OfflineBanner />
      </header>
      <main className="grow px-4 py-6 sm:py-10">{children}</main>
      <footer className="mx-auto px-4 pb-6 text-sm">
        <ThemeSwitch quiet />
      </footer>
    </div>
  );
}
