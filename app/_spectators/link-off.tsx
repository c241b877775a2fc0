"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "../_ui/notice";
import { Frame } from "./frame";

/** A link that was turned off looks the same as one that never was. */
export function LinkOff(): ReactNode {
  const t = useTranslations("spectators.off");
  return (
    <Frame>
      <div role="alert">
        <Notice icon="closed-doors" hue={200} title={t("title")} text={t("text")} />
      </div>
    </Frame>
  );
}
