import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { Log } from "../types";
import { LogList } from "./log-list";
import { Piles } from "./piles";

const PAGES = ["log", "discards"] as const;

export function SidePanel({ log }: { log: Log }): ReactElement {
  const t = useTranslations("table.tabs");
  const [page, setPage] = useState<(typeof PAGES)[number]>("log");
  return (
    <aside aria-label={t(page)} className="table-side">
      <div className="mx-3 flex shrink-0 gap-2 border-line border-b">
        {PAGES.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === page}
            className={`-mb-px h-11 min-w-11 border-b-2 px-2 text-sm ${
              each === page ? "border-text font-semibold" : "border-transparent text-muted hover:text-text"
            }`}
            onClick={() => setPage(each)}
          >
            {t(each)}
          </button>
        ))}
      </div>
      {page === "log" ? <LogList log={log} /> : <Piles />}
    </aside>
  );
}
