"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useOptimistic, useTransition } from "react";
import { Select } from "../_clocks/select";
import { deviceZone } from "../_clocks/zones";
import { type Filter, historyPath, isFiltered, NO_FILTER, PLAYER_COUNTS, RESULT_NAMES } from "./address";
import { DayField } from "./day-field";
import type { Opponent } from "./documents";

interface FiltersProps {
  filter: Filter;
  opponents: Opponent[];
  /** The games, which fade while others are fetched. */
  children: ReactNode;
}

/** Each change is a step in the browser's history, and starts again from the latest game. */
export function Filters({ filter, opponents, children }: FiltersProps): ReactNode {
  const t = useTranslations("history");
  const router = useRouter();
  const [shown, show] = useOptimistic(filter);
  const [isBusy, startTransition] = useTransition();
  function change(part: Partial<Filter>): void {
    const next = { ...shown, ...part, tz: deviceZone() };
    startTransition(() => {
      show(next);
      router.push(historyPath(next), { scroll: false });
    });
  }

  // Rows are dated in the device's zone, so the days of an address from elsewhere must be too.
  const inOwnZone =
    (filter.from || filter.to) && filter.tz !== deviceZone() && historyPath({ ...filter, tz: deviceZone() });
  useEffect(() => {
    if (inOwnZone) router.replace(inOwnZone, { scroll: false });
  }, [inOwnZone, router]);

  const nameOf = (id: string): string | undefined => opponents.find((opponent) => opponent.id === id)?.name;
  const chosenName = nameOf(shown.opponent);
  return (
    <>
      <search aria-label={t("filter.label")} className="panel grid grid-cols-1 gap-1 p-3">
        <div className="grid grid-cols-1 gap-x-2 gap-y-3 md:grid-cols-[4fr_3fr]">
          <div className="grid grid-cols-[1fr_1fr_4.75rem] gap-2 [&_select]:truncate">
            <Select<Filter["result"]>
              label={t("filter.result")}
              options={["", ...RESULT_NAMES]}
              textOf={(result) => (result ? t(`filter.results.${result}`) : t("filter.any"))}
              value={shown.result}
              onChange={(result) => change({ result })}
            />
            <Select
              label={t("filter.opponent")}
              options={[...new Set(["", ...opponents.map(({ id }) => id), shown.opponent])]}
              textOf={(id) => (id ? (nameOf(id) ?? t("filter.unknown")) : t("filter.anyone"))}
              value={shown.opponent}
              onChange={(opponent) => change({ opponent })}
            />
            <Select
              label={t("filter.players")}
              options={["", ...PLAYER_COUNTS]}
              textOf={(count) => count || t("filter.any")}
              value={shown.players}
              onChange={(players) => change({ players })}
            />
          </div>
          <div className="grid grid-cols-2 gap-2">
            <DayField label={t("filter.from")} value={shown.from} onChange={(from) => change({ from })} />
            <DayField label={t("filter.to")} value={shown.to} onChange={(to) => change({ to })} />
          </div>
        </div>
        {isFiltered(shown) && (
          <div className="-mb-2 flex items-center justify-between gap-4 text-sm">
            {chosenName && (
              <Link href={`/players/${shown.opponent}`} prefetch={false} className="link min-w-0 truncate py-3">
                {t("theirProfile", { name: chosenName })}
              </Link>
            )}
            <button type="button" onClick={() => change(NO_FILTER)} className="link ml-auto shrink-0 py-3">
              {t("filter.clear")}
            </button>
          </div>
        )}
      </search>
      <div
        aria-busy={isBusy || undefined}
        className="grid grid-cols-1 gap-6 aria-busy:opacity-60 motion-safe:transition-opacity"
      >
        {children}
      </div>
    </>
  );
}
