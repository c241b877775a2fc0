import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** Holds a page's place while it loads. */
export function Skeleton(): ReactNode {
  const t = useTranslations("common");
  return (
    <div role="status" className="mx-auto grid w-full max-w-3xl gap-3 motion-safe:animate-pulse">
      <span className="sr-only">{t("loading")}</span>
      <div className="mb-3 h-11 w-48 rounded-xl bg-panel" />
      <div className="panel h-24" />
      <div className="panel h-24 opacity-70" />
      <div className="panel h-24 opacity-40" />
    </div>
  );
}
