import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Section } from "../_ui/headings";
import { DeleteAccountButton } from "./delete-account";
import { DownloadDataButton } from "./download-data";

const PANEL = "panel p-5 sm:justify-items-start";

export function OwnData({ isGuest }: { isGuest: boolean }): ReactNode {
  const t = useTranslations("data");
  return (
    <>
      <Section title={t("title")} className={PANEL}>
        <p className="text-sm text-muted">{t("text")}</p>
        <DownloadDataButton />
      </Section>
      <Section title={t("delete.title")} className={PANEL}>
        <p className="text-sm text-muted">{t("delete.text")}</p>
        <DeleteAccountButton isGuest={isGuest} />
      </Section>
    </>
  );
}
