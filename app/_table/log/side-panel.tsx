import { useTranslations } from "next-intl";
import { type ReactElement, useId, useLayoutEffect, useRef, useState } from "react";
import { PageTabs } from "../page-tabs";
import type { Log } from "../types";
import { LogList } from "./log-list";
import { Piles } from "./piles";

const PAGES = ["log", "discards"] as const;

export function SidePanel({ log }: { log: Log }): ReactElement {
  const t = useTranslations("table.tabs");
  const id = useId();
  const [page, setPage] = useState<(typeof PAGES)[number]>("log");
  const scroller = useRef<HTMLDivElement>(null);
  const moment = page === "log" && log.replay?.moment;
  // A replay's log ends at the moment on show, which is where a reversed column starts.
  useLayoutEffect(() => {
    if (moment) scroller.current?.scrollTo({ top: 0 });
  }, [moment]);
  return (
    <section aria-label={t("side")} className="table-side">
      <h2 className="sr-only">{t("side")}</h2>
      <PageTabs pages={PAGES} page={page} labelOf={t} onPage={setPage} panelId={id} className="mx-3" />
      <div
        key={page}
        id={id}
        ref={scroller}
        role="tabpanel"
        aria-label={t(page)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link
        tabIndex={0}
        className="side-page"
        data-page={page}
      >
        {page === "log" ? <LogList log={log} /> : <Piles />}
      </div>
    </section>
  );
}
