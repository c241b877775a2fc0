import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useScene } from "../_table/scene";
import type { Seat } from "../_table/types";
import { Icon } from "../_ui/icon";
import { CLOCK_ICONS } from "./icons";
import { useServerNow } from "./server-time";
import { DAY, HOUR, secondsUntil, spanLeft } from "./spans";
import { useSpanText } from "./use-span-text";
import { dayAndTime, deviceZone, timeIn } from "./zones";

const PILL = "inline-flex items-center gap-0.5 rounded-sm px-1 @max-[6rem]/seat:px-0.5";
// At this size, the icon set's moons are smudges.
const CRESCENT = "size-[0.8em] shrink-0 rounded-full shadow-[inset_0.22em_-0.14em_0_0_currentColor]";

export function LocalTime({ seat: { timeZone, isAsleep } }: { seat: Seat }): ReactNode {
  const t = useTranslations("clocks.seat");
  const time = timeIn(timeZone, useServerNow());
  if (!time) return null;
  const text = t(isAsleep ? "asleepAt" : "awakeAt", { time });
  return (
    <span title={text} className={`relative inline-flex items-center gap-[0.12em] ${isAsleep ? "text-brand" : ""}`}>
      {isAsleep && <span className={CRESCENT} />}
      <span aria-hidden className="@max-[13rem]/seat:hidden">
        {time}
      </span>
      <span className="sr-only">{text}</span>
    </span>
  );
}

/** Sleep hours put a deadline further off than the bank is long, so a far one is told as a time, not as a span. */
function Due({ dueAt, seconds }: { dueAt: string; seconds: number }): ReactNode {
  const t = useTranslations("clocks.seat");
  const locale = useLocale();
  const due = new Date(dueAt);
  const hour = `${timeIn(deviceZone(), due.getTime())}`;
  const day = due.toLocaleString(locale, { weekday: "short" });
  const isNear = seconds < DAY;
  return (
    <>
      <span className="@max-[13rem]/seat:hidden">{t("by", { time: isNear ? hour : dayAndTime(dueAt, locale) })}</span>
      <span className="@max-[13rem]/seat:inline hidden">{isNear ? hour : t("by", { time: day })}</span>
    </>
  );
}

function Bank({ seat: { dueAt, bankSeconds, isResponding } }: { seat: Seat }): ReactNode {
  const t = useTranslations("clocks.seat");
  const [short, long] = [useSpanText("short"), useSpanText("long")];
  const now = useServerNow();
  // A response uses no bank.
  const isRunning = dueAt !== null && !isResponding;
  const seconds = isRunning ? secondsUntil(dueAt, now) : bankSeconds;
  if (seconds === null) return null;
  const text = t(isRunning ? "running" : "bank", { span: long(spanLeft(seconds)) });
  return (
    <span title={text} className={`relative ${PILL} ${isRunning ? "bg-text font-semibold text-page" : "bg-raised"}`}>
      <Icon name={CLOCK_ICONS.clock} className="size-[1em] @max-[10rem]/seat:hidden" />
      <span aria-hidden>
        {isRunning && seconds >= 2 * HOUR ? <Due dueAt={dueAt} seconds={seconds} /> : short(spanLeft(seconds))}
      </span>
      <span className="sr-only">{text}</span>
    </span>
  );
}

/** One short line on the person behind a seat. It fits a quarter of a phone's width, in a container named `seat`. */
export function SeatClock({ seat: index, className = "" }: { seat: number; className?: string }): ReactNode {
  const t = useTranslations("clocks.seat");
  const { seats, table } = useScene();
  const seat = seats.find((each) => each.index === index);
  const hasResigned = seat?.cover === "RESIGNED";
  if (!seat || (table.phase === "OVER" && !hasResigned)) return null;
  return (
    <p className={`flex gap-x-[0.3em] whitespace-nowrap text-muted tabular-nums empty:hidden ${className}`}>
      {!seat.isYou && !hasResigned && <LocalTime seat={seat} />}
      {seat.cover ? (
        <span className={`relative ${PILL} bg-danger/15 text-danger`}>
          <Icon name={CLOCK_ICONS[hasResigned ? "resigned" : "covered"]} className="size-[1.1em]" />
          <span className="@max-[10rem]/seat:sr-only">{t(hasResigned ? "resigned" : "covered")}</span>
        </span>
      ) : (
        <Bank seat={seat} />
      )}
    </p>
  );
}
