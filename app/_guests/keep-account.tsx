"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Section } from "../_ui/headings";
import { useKeep } from "./use-keep";

/** A guest's part of the settings. */
export function KeepAccount(): ReactNode {
  const t = useTranslations("guest.keep");
  const { button, dialog } = useKeep("primary");
  return (
    <Section title={t("title")} className="panel p-5">
      <div className="grid grid-cols-1 items-center gap-3 lg:grid-cols-[minmax(0,1fr)_auto]">
        <p className="text-sm text-muted">{t("text")}</p>
        {button}
      </div>
      {dialog}
    </Section>
  );
}
