import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { PageTabs } from "../page-tabs";
import type { Log } from "../types";
import { LogList } from "./log-list";
import { Piles } from "./piles";

const PAGES = ["log", "discards"] as const;

export function SidePanel({ log }: { log: Log }): ReactElement {
  const t = useTranslations("table.tabs");
  const [page, setPage] = useState<(typeof PAGES)[number]>("log");
  return (
    <aside aria-label={t(page)} className="table-side">
      <PageTabs pages={PAGES} page={page} labelOf={t} onPage={setPage} className="mx-3" />
      {page === "log" ? <LogList log={log} /> : <Piles />}
    </aside>
  );
}
