import type { Metadata, Viewport } from "next";
import { cookies } from "next/headers";
import { NextIntlClientProvider } from "next-intl";
import { getLocale, getMessages, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer, pickedLocale } from "./_accounts/viewer";
import { ViewerWatch } from "./_accounts/viewer-watch";
import { ApiProvider } from "./_api/provider";
import { TimeZoneWatch } from "./_clocks/time-zone-watch";
import { AccountLanguage } from "./_i18n/account-language";
import { bundleOf } from "./_i18n/bundles";
import { ChineseFont } from "./_i18n/chinese-font";
import { ImeGuard } from "./_i18n/ime-guard";
import { NotificationsProvider } from "./_notifications/provider";
import { ThemedHtml } from "./_shell/theme-provider";
import { pickTheme, THEME_COOKIE } from "./_shell/themes";
import "./globals.css";

export const viewport: Viewport = { viewportFit: "cover" };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("site");
  return {
    title: { default: t("name"), template: `%s · ${t("name")}` },
    description: t("description"),
    // The tab's own icon carries a count, and so comes from NotificationsProvider.
    icons: { apple: "/apple-touch-icon.png" },
    appleWebApp: { title: t("name"), statusBarStyle: "black" },
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // If the API is down, the page's own query fails too, and its error shows inside this layout.
  const viewer = await getViewer().catch(() => null);
  return (
    <ThemedHtml lang={await getLocale()} saved={pickTheme((await cookies()).get(THEME_COOKIE)?.value)}>
      <NextIntlClientProvider messages={bundleOf(await getMessages(), "everywhere")}>
        {/* Nothing that was fetched for one account is kept for the next. */}
        <ApiProvider key={viewer?.id}>
          {viewer && <ViewerWatch viewerId={viewer.id} />}
          {viewer && <TimeZoneWatch />}
          {viewer && <AccountLanguage picked={await pickedLocale()} />}
          <NotificationsProvider signedIn={viewer !== null}>{children}</NotificationsProvider>
        </ApiProvider>
      </NextIntlClientProvider>
      <ChineseFont />
      <ImeGuard />
    </ThemedHtml>
  );
}
