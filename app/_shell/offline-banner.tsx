"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useOfflineNotice } from "../_api/use-online";

export function OfflineBanner(): ReactNode {
  const t = useTranslations("site");
  const notice = useOfflineNotice(t("offline"));
  return (
    <div role="status">
      {notice && (
        <p className="border-t bg-raised px-4 py-2 text-center text-sm">
          {/* Not an Icon, which would have to be fetched. */}
          <span className="mr-2 inline-block size-2 rounded-full bg-danger motion-safe:animate-pulse" />
          {notice}
        </p>
      )}
    </div>
  );
}
