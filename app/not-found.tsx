import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Shell } from "./_shell/shell";
import { Notice } from "./_ui/notice";

export default function NotFound(): ReactNode {
  const t = useTranslations("notFound");
  return (
    <Shell>
      <Notice icon="direction-signs" hue={200} title={t("title")} text={t("text")} />
    </Shell>
  );
}
