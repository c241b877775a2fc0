"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "./_ui/button";
import { Notice } from "./_ui/notice";

export default function ErrorPage(): ReactNode {
  const t = useTranslations("errors");
  return (
    <main className="grid min-h-dvh place-items-center p-4">
      <Notice icon="broken-shield" hue={8} title={t("title")} text={t("text")}>
        <Button variant="primary" onClick={() => location.reload()}>
          {t("retry")}
        </Button>
      </Notice>
    </main>
  );
}
