"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../_ui/button";
import { Notice } from "../_ui/notice";
import { useComeback } from "./use-comeback";

/** Stands in for a page that threw. */
export function Failed(): ReactNode {
  const t = useTranslations("errors");
  const isAway = useComeback();
  return (
    <Notice icon="broken-shield" hue={8} title={t("title")} text={t(isAway ? "away" : "text")}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </Notice>
  );
}
