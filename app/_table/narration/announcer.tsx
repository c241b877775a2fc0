import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import type { LogEntry } from "../types";
import { spokenOf } from "./news";

/** Each step of a bot is an update of its own, so lines gather until the table is quiet. */
const QUIET_MS = 800;
/** Runs can follow each other faster than a screen reader notices them, so the last few stay. */
const KEPT = 3;

interface Heard {
  news: LogEntry[];
  gathered: LogEntry[];
  runs: LogEntry[][];
}

function spoken({ news, gathered, runs }: Heard): Heard {
  return { news, gathered: [], runs: [...runs, gathered].slice(-KEPT) };
}

interface AnnouncerProps {
  news: LogEntry[];
  viewer: number | null;
  /** What led to a question is told with it, without waiting. */
  isAsked: boolean;
}

/** Reads out each run of events once, in a few lines. */
export function Announcer({ news, viewer, isAsked }: AnnouncerProps): ReactElement {
  const t = useTranslations("table.narration");
  const [heard, setHeard] = useState<Heard>({ news, gathered: [], runs: [] });
  const { gathered, runs } = heard;
  if (heard.news !== news) setHeard({ news, gathered: [...gathered, ...news], runs });
  else if (isAsked && gathered.length > 0) setHeard(spoken(heard));
  useEffect(() => {
    if (gathered.length === 0) return;
    const timer = setTimeout(() => setHeard(spoken), QUIET_MS);
    return () => clearTimeout(timer);
  }, [gathered]);

  return (
    <div role="log" aria-live="polite" aria-label={t("events")} className="sr-only">
      {runs.map((run) => {
        const { lines, untold } = spokenOf(run, viewer);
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
