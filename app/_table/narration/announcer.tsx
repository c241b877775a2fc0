import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import type { LogEntry } from "../types";
import { spokenOf } from "./news";

/** Updates can follow each other faster than a screen reader notices them, so the last few stay. */
const KEPT = 8;

/** Reads out each update once, in a few lines. */
export function Announcer({ news, viewer }: { news: LogEntry[]; viewer: number | null }): ReactElement {
  const t = useTranslations("table.narration");
  const [updates, setUpdates] = useState([news]);
  if (updates.at(-1) !== news) setUpdates([...updates, news].slice(-KEPT));
  return (
    <div role="log" aria-live="polite" aria-label={t("events")} className="sr-only">
      {updates.map((update) => {
        const { lines, untold } = spokenOf(update, viewer);
        return (
          lines[0] && (
            <div key={lines[0].index}>
              {lines.map(({ index, text }) => (
                <p key={index}>{text}</p>
              ))}
              {untold > 0 && <p>{t("more", { count: untold })}</p>}
            </div>
          )
        );
      })}
    </div>
  );
}
