import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Section } from "../_ui/headings";
import { DeleteAccountButton } from "./delete-account";

export function OwnData(_props: { isGuest: boolean }): ReactNode {
  const t = useTranslations("settings");
  return (
    <Section title={t("leaving")} className="panel p-5 sm:justify-items-start">
      <p className="text-sm text-muted">{t("deleteText")}</p>
      <DeleteAccountButton />
    </Section>
  );
}
