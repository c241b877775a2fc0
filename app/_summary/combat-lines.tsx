import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";
import { momentPath, useFinished } from "./finished";
import { MILESTONE_ICONS, useTold } from "./milestones";
import { Token } from "./player";
import { numberedEvery, type Plot, spreadOut } from "./plot";
import { SeatLine } from "./seat-line";

interface LinesProps {
  plot: Plot;
  /** The seat that is picked out, if any. */
  single: number | null;
}

function Axes({ plot }: { plot: Plot }): ReactNode {
  const t = useTranslations("summary.chart");
  const rounds = useFinished().summary.roundEnds.slice(1);
  return (
    <>
      <div className="chart-rounds" data-label={t("round")}>
        {rounds.map(({ round }) => (
          <span key={round} data-label={round} data-minor={round % numberedEvery(rounds.length) > 0 || undefined} />
        ))}
      </div>
      {plot.ticks.map((tick) => (
        <span key={tick} className="chart-tick" data-label={tick} style={{ top: `${plot.heightOf(tick) * 100}%` }} />
      ))}
    </>
  );
}

/** Each line's token and last value, beside its end. */
function Ends({ plot, single }: LinesProps): ReactNode {
  const shown = useFinished().summary.parties.filter(({ seat }) => !isFaint(seat, single));
  const ends = shown.toSorted((a, b) => b.combat.value - a.combat.value);
  const tops = spreadOut(ends.map(({ combat }) => plot.heightOf(combat.value)));
  return ends.map(({ seat, combat }, at) => (
    <span key={seat} className="chart-end" style={{ top: tops[at] }}>
      <Token seat={seat} className="size-5 text-[11px] ring-0" />
      {combat.value}
    </span>
  ));
}

function isFaint(seat: number, single: number | null): true | undefined {
  return (single !== null && single !== seat) || undefined;
}

/** The picture. Its marks are small, so the keyboard and screen readers are given their twins in the lanes. */
export function CombatLines({ plot, single }: LinesProps): ReactNode {
  const t = useTranslations("summary.chart");
  const game = useFinished();
  const told = useTold();
  const { parties, milestones } = game.summary;
  const reveal = milestones.find(({ kind }) => kind === "REVEAL");
  return (
    <div>
      <p className="sr-only">{t("picture")}</p>
      <div aria-hidden className="chart-plot">
        <Axes plot={plot} />
        {reveal && (
          <span className="chart-reveal" style={{ left: `${plot.pointAt(0, reveal.line).x * 100}%` }}>
            <Icon name={MILESTONE_ICONS.REVEAL} />
          </span>
        )}
        {parties.map(({ seat }) => (
          <div key={seat} data-faint={isFaint(seat, single)}>
            <SeatLine seat={seat} points={plot.lineOf(seat)} />
          </div>
        ))}
        {milestones.map((milestone) => {
          const { kind, seat, line } = milestone;
          if (seat === null || kind === "REVEAL" || isFaint(seat, single)) return null;
          const { x, y } = plot.pointAt(seat, line);
          return (
            <Link
              key={line}
              href={momentPath(game, line)}
              prefetch={false}
              tabIndex={-1}
              title={told(milestone)}
              className="chart-mark"
              data-kind={kind}
              style={{ left: `${x * 100}%`, top: `${y * 100}%`, borderColor: `var(--color-seat-ink-${seat})` }}
            >
              <Icon name={MILESTONE_ICONS[kind]} />
            </Link>
          );
        })}
        <Ends plot={plot} single={single} />
      </div>
    </div>
  );
}
