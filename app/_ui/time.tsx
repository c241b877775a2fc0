"use client";

import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "./use-hydrated";

const MINUTE_MS = 60_000;

interface TimeProps {
  date: string;
  className?: string;
}

/** Only the browser knows the player's clock and time zone, so the text waits for it. */
function Time({ date, className, children }: TimeProps & { children: string }): ReactNode {
  return (
    <time dateTime={date} className={className}>
      {useHydrated() ? children : "\u00a0"}
    </time>
  );
}

export function TimeAgo(props: TimeProps): ReactNode {
  const t = useTranslations("common");
  const format = useFormatter();
  const now = useNow({ updateInterval: MINUTE_MS });
  const then = new Date(props.date);
  const isRecent = now.getTime() - then.getTime() < MINUTE_MS;
  return <Time {...props}>{isRecent ? t("justNow") : format.relativeTime(then, now)}</Time>;
}

export function Day(props: TimeProps): ReactNode {
  const format = useFormatter();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return <Time {...props}>{format.dateTime(new Date(props.date), { dateStyle: "medium", timeZone })}</Time>;
}
