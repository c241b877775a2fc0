import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../../_accounts/viewer";
import { titled } from "../../_shell/title";
import { Notice } from "../../_ui/notice";

export const generateMetadata = titled("data.deleted.title");

export default async function AccountDeletedPage(): Promise<ReactNode> {
  if (await getViewer()) redirect("/");
  const t = await getTranslations("data.deleted");
  return <Notice icon="exit-door" hue={200} title={t("title")} text={t("text")} />;
}
