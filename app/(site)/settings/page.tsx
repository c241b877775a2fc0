import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { DeleteAccountButton, SignOutButton } from "../../_accounts/account-actions";
import { requireViewer } from "../../_accounts/viewer";
import { SleepSettings } from "../../_clocks/sleep-settings";
import { LanguageChoice } from "../../_i18n/language-switch";
import { NotificationSettings } from "../../_notifications/channels/settings";
import { HabitSettings } from "../../_orders/habit-settings";
import { titled } from "../../_shell/title";
import { Avatar } from "../../_ui/avatar";
import { PageTitle, Section } from "../../_ui/headings";

export const generateMetadata = titled("settings.title");

export default async function SettingsPage(): Promise<ReactNode> {
  const { name } = await requireViewer("/settings");
  const t = await getTranslations("settings");
  return (
    <div className="mx-auto grid max-w-xl grid-cols-1 gap-4">
      <PageTitle title={t("title")} />
      <NotificationSettings />
      <SleepSettings />
      <HabitSettings />
      <Section title={t("language")} className="panel p-5">
        <LanguageChoice />
      </Section>
      <Section title={t("account")} className="panel p-5">
        <p className="flex items-center gap-3 wrap-anywhere">
          <Avatar seat={0} name={name} className="size-10 text-lg" />
          {t("signedInAs", { name })}
        </p>
        <SignOutButton />
      </Section>
      <Section title={t("leaving")} className="panel p-5">
        <p className="text-sm text-muted">{t("deleteText")}</p>
        <DeleteAccountButton />
      </Section>
    </div>
  );
}
