import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { SettingsIndex } from "../../_accounts/settings-index";
import { requireViewer } from "../../_accounts/viewer";
import { SleepSettings } from "../../_clocks/sleep-settings";
import { LanguageChoice } from "../../_i18n/language-switch";
import { NotificationSettings } from "../../_notifications/channels/settings";
import { HabitSettings } from "../../_orders/habit-settings";
import { AccountSettings } from "../../_security/account-settings";
import { ThemeSwitch } from "../../_shell/theme-switch";
import { titled } from "../../_shell/title";
import { HintSettings } from "../../_table/hints/hint-settings";
import { PageTitle, Section } from "../../_ui/headings";

export const generateMetadata = titled("settings.title");

export default async function SettingsPage(): Promise<ReactNode> {
  const viewer = await requireViewer("/settings");
  const t = await getTranslations("settings");
  const display = (
    <Section title={t("display")} className="panel p-5">
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <LanguageChoice />
        <ThemeSwitch />
      </div>
    </Section>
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
          account: <AccountSettings viewer={viewer} />,
        }}
      />
    </div>
  );
}
