"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useOnline } from "../_api/use-online";

export function OfflineBanner(): ReactNode {
  const t = useTranslations("site");
  const online = useOnline();
  return (
    <div role="status">
      {!online && (
        <p className="border-t bg-raised px-4 py-2 text-center text-sm">
          {/* Not an Icon, which would have to be fetched. */}
          <span className="mr-2 inline-block size-2 rounded-full bg-danger motion-safe:animate-pulse" />
          {t("offline")}
        </p>
      )}
    </div>
  );
}
