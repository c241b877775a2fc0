import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "../../_ui/button";
import { Icon } from "../../_ui/icon";
import { RichText } from "../cards/rich-text";
import { ICONS } from "../icons";
import type { Log, LogEntry } from "../types";

const HEADINGS: Record<string, string> = {
  roundBegan: "mt-4 border-line border-b pb-1 font-bold text-sm",
  phaseBegan: "mt-2 font-semibold text-[11px] text-muted uppercase tracking-wider",
};

/** Leaves out the headings of phases in which nothing happened. */
function withoutEmptyPhases(entries: LogEntry[]): LogEntry[] {
  return entries.filter(({ type }, index) => type !== "phaseBegan" || !((entries[index + 1]?.type ?? "") in HEADINGS));
}

/** Marks a line that tells what the viewer's own orders did. */
export function OrderMark(): ReactElement {
  const t = useTranslations("table.log");
  return <Icon name={ICONS.plan} label={t("order")} className="mr-1.5 text-brand" />;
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
          {withoutEmptyPhases(entries).map(({ index, type, isOrder, parts }) => (
            <li key={index} className={isOrder ? "border-brand/50 border-l-2 pl-2 text-brand" : HEADINGS[type]}>
              {isOrder && <OrderMark />}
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
        {recent.slice(-3).map(({ index, isOrder, parts }) => (
          <p key={index}>
            {isOrder && <OrderMark />}
            <RichText parts={parts} />
          </p>
        ))}
      </div>
    </>
  );
}
