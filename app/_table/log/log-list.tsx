import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "../../_ui/button";
import { RichText } from "../cards/rich-text";
import type { Log, LogEntry } from "../types";

const HEADINGS: Record<string, string> = {
  roundBegan: "mt-4 border-line border-b pb-1 font-bold text-sm",
  phaseBegan: "mt-2 font-semibold text-[11px] text-muted uppercase tracking-wider",
};

/** Leaves out the headings of phases in which nothing happened. */
function withoutEmptyPhases(entries: LogEntry[]): LogEntry[] {
  return entries.filter(({ type }, index) => type !== "phaseBegan" || !((entries[index + 1]?.type ?? "") in HEADINGS));
}

export function LogList({ log: { entries, loadEarlier } }: { log: Log }): ReactElement {
  const t = useTranslations("table");
  return (
    // A reversed column starts scrolled to its end, and stays there as lines are added.
    <div className="flex min-h-0 flex-col-reverse overflow-y-auto px-3 pb-3">
      <div className="grid grid-cols-1 gap-1">
        {loadEarlier && (
          <Button variant="secondary" className="mt-3" onClick={loadEarlier}>
            {t("log.earlier")}
          </Button>
        )}
        {entries.length === 0 && <p className="pt-3 text-muted text-sm">{t("log.empty")}</p>}
        <ol aria-label={t("tabs.log")} className="wrap-anywhere grid gap-1.5 pt-2 text-[13px] leading-snug">
          {withoutEmptyPhases(entries).map(({ index, type, parts }) => (
            <li key={index} className={HEADINGS[type]}>
              <RichText parts={parts} />
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

/** The last lines of the log: seen beside a phone's prompt, and read out as they come on any screen. */
export function RecentLog({ entries }: { entries: LogEntry[] }): ReactElement {
  const t = useTranslations("table.log");
  const recent = entries.slice(-12).filter(({ type }) => !(type in HEADINGS));
  return (
    <>
      <div role="log" aria-label={t("recent")} className="sr-only">
        {recent.map(({ index, text }) => (
          <p key={index}>{text}</p>
        ))}
      </div>
      <div className="recent-log">
        {recent.slice(-3).map(({ index, parts }) => (
          <p key={index}>
            <RichText parts={parts} />
          </p>
        ))}
      </div>
    </>
  );
}
