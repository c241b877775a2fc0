import { useTranslations } from "next-intl";
import type { ReactElement } from "react";

function blanks(count: number, className: string): ReactElement[] {
  return [...Array(count).keys()].map((key) => (
    <div key={key} className={`rounded-xl border bg-panel motion-safe:animate-pulse ${className}`} />
  ));
}

/** The table's outline, while it loads. It needs no picture and no style sheet of the table's. */
export function TableSkeleton(): ReactElement {
  const t = useTranslations("table");
  return (
    <main className="flex h-dvh flex-col overflow-clip">
      <h1 className="border-b bg-bar px-4 font-bold font-display text-brand text-lg leading-11">{t("title")}</h1>
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col gap-2.5 p-2.5 lg:px-4">
          <div className="flex gap-2.5">{blanks(3, "h-17 flex-1")}</div>
          <div className="grid flex-1 grid-cols-2 gap-2.5 sm:grid-cols-3">{blanks(6, "")}</div>
          <p role="status" className="grid h-20 place-items-center rounded-xl border bg-panel text-muted">
            {t("loading")}
          </p>
          <div className="flex gap-2 max-lg:hidden">{blanks(7, "h-45 w-32")}</div>
        </div>
        <div className="grid w-[21vw] max-w-96 content-start gap-2.5 border-l p-2.5 max-lg:hidden">
          {blanks(3, "h-16")}
        </div>
      </div>
      <div className="h-12.5 bg-bar lg:hidden" />
    </main>
  );
}
