"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segments } from "../_ui/segments";
import { useHydrated } from "../_ui/use-hydrated";
import { useTheme } from "./theme-provider";
import { THEMES } from "./themes";

export function ThemeSwitch({ quiet }: { quiet?: boolean }): ReactNode {
  const t = useTranslations("common.theme");
  const [theme, choose] = useTheme();
  const disabled = !useHydrated();
  const options = THEMES.map((value) => ({ value, label: t(value), disabled }));
  return <Segments legend={t("legend")} quiet={quiet} options={options} value={theme} onChange={choose} />;
}
