import { useLocale, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CLOCK_ICONS } from "../_clocks/icons";
import { HOUR, secondsUntil } from "../_clocks/spans";
import { dayAndTime } from "../_clocks/zones";
import { Icon } from "../_ui/icon";
import { useHydrated } from "../_ui/use-hydrated";

type Due = { dueAt: string | null } | null;

/** The nearest deadline first, and games with none last. */
export function byDeadline(a: Due, b: Due): number {
  const time = (game: Due): number => (game?.dueAt ? Date.parse(game.dueAt) : Number.MAX_SAFE_INTEGER);
  return time(a) - time(b);
}

/** The viewer's own deadline, in the zone of their device, which only the browser knows. */
export function Deadline({ dueAt }: { dueAt: string }): ReactNode {
  const t = useTranslations("home");
  const locale = useLocale();
  const now = useNow({ updateInterval: 60_000 });
  if (!useHydrated()) return null;
  const isLow = secondsUntil(dueAt, now.getTime()) < 2 * HOUR;
  return (
    <time dateTime={dueAt} className={isLow ? "font-semibold text-danger" : ""}>
      <Icon name={CLOCK_ICONS.clock} className="mr-1" />
      {t("due", { time: dayAndTime(dueAt, locale) })}
    </time>
  );
}
