import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../_accounts/viewer";
import { LanguageSwitch } from "../_i18n/language-switch";
import { Bell } from "../_notifications/bell";
import { Footer } from "./footer";
import { Navigation, SignInLink } from "./navigation";
import { OfflineBanner } from "./offline-banner";

/** The frame of every page but the table. */
export async function Shell({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getTranslations("site");
  const viewer = await getViewer();
  return (
    <div
      className={`flex min-h-dvh flex-col bg-radial-[at_50%_0] from-raised/60 to-transparent to-60% ${viewer ? "max-sm:pb-16" : ""}`}
    >
      <a href="#main" className="fixed top-2 left-2 z-50 rounded-xl bg-raised p-3 not-focus:sr-only">
        {t("skip")}
      </a>
      <header className="sticky top-0 z-30 border-b bg-bar">
        <div className="mx-auto flex h-14 max-w-5xl items-center gap-1 px-4">
          <Link
            href="/"
            className="flex h-11 shrink-0 items-center font-display text-lg font-bold tracking-wide text-brand sm:mr-6 sm:text-xl"
          >
            {t("name")}
          </Link>
          {viewer && <Navigation />}
          <div className="ml-auto flex items-center gap-1 whitespace-nowrap">
            {viewer ? (
              <Bell />
            ) : (
              <>
                <LanguageSwitch />
                <SignInLink />
              </>
            )}
          </div>
        </div>
        <OfflineBanner />
      </header>
      <main id="main" className="mx-auto w-full max-w-5xl grow px-4 py-6 sm:py-10">
        {children}
      </main>
      <Footer />
    </div>
  );
}
