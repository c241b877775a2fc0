import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SignOutButton } from "../../_accounts/account-actions";
import { SettingsIndex } from "../../_accounts/settings-index";
import { requireViewer } from "../../_accounts/viewer";
import { SleepSettings } from "../../_clocks/sleep-settings";
import { ContinueElsewhere } from "../../_guests/continue-elsewhere";
import { KeepAccount } from "../../_guests/keep-account";
import { LanguageChoice } from "../../_i18n/language-switch";
import { NotificationSettings } from "../../_notifications/channels/settings";
import { HabitSettings } from "../../_orders/habit-settings";
import { OwnData } from "../../_own-data/own-data";
import { ThemeSwitch } from "../../_shell/theme-switch";
import { titled } from "../../_shell/title";
import { HintSettings } from "../../_table/hints/hint-settings";
import { Avatar } from "../../_ui/avatar";
import { PageTitle, Section } from "../../_ui/headings";

export const generateMetadata = titled("settings.title");

export default async function SettingsPage(): Promise<ReactNode> {
  const { name, isGuest } = await requireViewer("/settings");
  const t = await getTranslations("settings");
  const display = (
    <Section title={t("display")} className="panel p-5">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <LanguageChoice />
        <ThemeSwitch />
      </div>
    </Section>
  );
  const account = (
    <>
      <Section title={t("parts.account")} className="panel p-5">
        <div className="grid grid-cols-1 items-center gap-3 sm:grid-cols-[minmax(0,1fr)_auto]">
          <p className="flex items-center gap-3 wrap-anywhere">
            <Avatar seat={0} name={name} className="size-10 text-lg" />
            {t("signedInAs", { name })}
          </p>
          <SignOutButton />
        </div>
      </Section>
      {isGuest && <KeepAccount />}
      <ContinueElsewhere />
      <OwnData isGuest={isGuest} />
    </>
  );
  return (
    <div className="grid grid-cols-1 gap-4 md:gap-6">
      <PageTitle title={t("title")} />
      <SettingsIndex
        parts={{
          display,
          notifications: <NotificationSettings />,
          sleep: <SleepSettings />,
          habits: <HabitSettings />,
          hints: <HintSettings />,
          account,
        }}
      />
    </div>
  );
}
