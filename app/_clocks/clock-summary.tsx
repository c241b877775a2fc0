"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ResultOf } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import { Icon } from "../_ui/icon";
import { type Clock, ClocksQuery } from "./documents";
import { CLOCK_ICONS } from "./icons";
import { exactSpan, roughSpan } from "./spans";
import { useSpanText } from "./use-span-text";

type Preset = ResultOf<typeof ClocksQuery>["clocks"][number];

/** The clocks on offer, with each one's expected length for this many people. Empty until they arrive. */
export function usePresets(people: number): Preset[] {
  const [{ data }] = useFetched({ query: ClocksQuery, variables: { people }, requestPolicy: "cache-first" });
  return data?.clocks ?? [];
}

/** What a clock means for a player, in a sentence or two. */
export function BankText({ clock: { speed, bankSeconds, incrementSeconds, capSeconds } }: { clock: Clock }): ReactNode {
  const t = useTranslations("clocks.about");
  const spanText = useSpanText("long");
  const figure = (seconds: number | null): string => spanText(exactSpan(seconds ?? 0));
  return t(speed, { bank: figure(bankSeconds), increment: figure(incrementSeconds), cap: figure(capSeconds) });
}

interface ClockSummaryProps {
  clock: Clock;
  /** With more than one, the game's expected length is given too. */
  people?: number;
  className?: string;
}

export function ClockSummary({ clock, people = 1, className = "" }: ClockSummaryProps): ReactNode {
  const t = useTranslations("clocks");
  const spanText = useSpanText("long");
  const preset = usePresets(people).find(({ speed }) => speed === clock.speed);
  return (
    <div className={`text-sm ${className}`}>
      <p>
        <Icon name={CLOCK_ICONS.clock} className="mr-1.5 text-brand" />
        <b className="font-semibold">{t(`title.${clock.speed}`)}</b>
        {preset && people > 1 && t("lasts", { span: spanText(roughSpan(preset.expectedSeconds)) })}
      </p>
      <p className="mt-0.5 text-pretty text-muted">
        <BankText clock={clock} />
      </p>
    </div>
  );
}
