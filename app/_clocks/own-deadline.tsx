"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useScene } from "../_table/scene";
import { Icon } from "../_ui/icon";
import { CLOCK_ICONS } from "./icons";
import { useServerNow } from "./server-time";
import { HOUR, secondsUntil, spanLeft } from "./spans";
import { useSpanText } from "./use-span-text";
import { dayAndTime } from "./zones";

const LAST_SECONDS = 30;

function Deadline({ dueAt, isResponding }: { dueAt: string; isResponding: boolean }): ReactNode {
  const t = useTranslations("clocks.deadline");
  const locale = useLocale();
  const spanText = useSpanText("long");
  const seconds = secondsUntil(dueAt, useServerNow());
  const left = spanLeft(seconds);
  const isTicking = typeof left === "string";
  const isLow = seconds <= (isTicking ? LAST_SECONDS : 2 * HOUR);
  const values = { span: spanText(left), time: dayAndTime(dueAt, locale) };
  return (
    <p className={`own-deadline relative tabular-nums ${isLow ? "font-semibold text-danger" : ""}`}>
      <Icon name={CLOCK_ICONS.clock} className="mr-1" />
      {/* A timer is read when asked for. Only the one warning below is announced. */}
      <span role="timer">
        {t(isTicking ? "countdown" : "until", values)}
        {(isLow || isResponding) && (
          <span className={isLow ? undefined : "max-2xl:sr-only"}>{t(isResponding ? "thenHabit" : "thenBot")}</span>
        )}
      </span>
      <span aria-live="polite" className="sr-only">
        {seconds <= LAST_SECONDS && t("nearlyUp")}
      </span>
    </p>
  );
}

export function OwnDeadline(): ReactNode {
  const own = useScene().seats.find(({ isYou }) => isYou);
  return own?.dueAt && <Deadline dueAt={own.dueAt} isResponding={own.isResponding} />;
}
