"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";
import { useKeep } from "./use-keep";

/** Goes before anything that ends a guest's sign-in, which is their only way into the account. */
export function GuestWarning({ name }: { name: string }): ReactNode {
  const t = useTranslations("guest.warning");
  const { button, dialog } = useKeep();
  return (
    <div
      role="note"
      className="grid grid-cols-1 gap-2 rounded-xl border border-danger/40 bg-danger/5 p-3 text-left text-sm"
    >
      <p className="font-semibold text-danger wrap-anywhere">
        <Icon name="hazard-sign" className="mr-1.5" />
        {t("title", { name })}
      </p>
      <p className="text-muted">{t("text")}</p>
      {button}
      {dialog}
    </div>
  );
}
