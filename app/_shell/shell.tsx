import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../_accounts/viewer";
import { InAppBanner } from "../_guests/in-app-banner";
import { LanguageSwitch } from "../_i18n/language-switch";
import { Bell } from "../_notifications/bell";
import { Footer } from "./footer";
import { Navigation, SignInLink } from "./navigation";
import { OfflineBanner } from "./offline-banner";

/** The frame of every page but the table. */
export async function Shell({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await getViewer();
  return (
    <div className="site-shell flex min-h-dvh flex-col max-md:pb-[calc(3.5rem+env(safe-area-inset-bottom))]">
      <a href="#main" className="fixed top-1 left-2 z-50 rounded-xl bg-raised p-3 font-semibold not-focus:sr-only">
        {t("site.skip")}
      </a>
      <header className="sticky top-0 z-30 border-b bg-bar">
        <div className="mx-auto flex h-14 max-w-5xl items-center gap-1 px-4">
          <Link
            href="/"
            className="flex h-11 shrink-0 items-center font-display text-lg font-bold tracking-wide text-brand md:mr-3 md:text-xl lg:mr-6"
          >
            {t("site.name")}
          </Link>
          <Navigation signedIn={viewer !== null} />
          <div className="ml-auto flex items-center gap-1 whitespace-nowrap">
            {viewer ? (
              <Bell />
            ) : (
              <>
                <LanguageSwitch />
                <SignInLink>{t("account.signIn")}</SignInLink>
              </>
            )}
          </div>
        </div>
        <OfflineBanner />
      </header>
      <InAppBanner signedIn={viewer !== null} />
      <main id="main" tabIndex={-1} className="mx-auto w-full max-w-5xl grow px-4 py-6 outline-none sm:py-10">
        {children}
      </main>
      <Footer>{viewer && <LanguageSwitch />}</Footer>
    </div>
  );
}
