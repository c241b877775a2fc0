"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useOnline } from "../_api/use-online";
import { Icon } from "../_ui/icon";

export function OfflineBanner(): ReactNode {
  const t = useTranslations("site");
  const online = useOnline();
  return (
    <div role="status">
      {!online && (
        <p className="border-t bg-raised px-4 py-2 text-center text-sm">
          <Icon name="unplugged" className="mr-2 text-danger" />
          {t("offline")}
        </p>
      )}
    </div>
  );
}
