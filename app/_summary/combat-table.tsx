import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";
import type { RoundEnd } from "./documents";
import { momentPath, useFinished } from "./finished";
import { MILESTONE_ICONS, useTold } from "./milestones";
import { Token } from "./player";

function Round({ end: { round, line, combat } }: { end: RoundEnd }): ReactNode {
  const t = useTranslations("summary.chart");
  const game = useFinished();
  const told = useTold();
  const milestones = game.summary.milestones.filter((milestone) => milestone.round === round);
  return (
    <tbody className="border-t">
      <tr>
        <th scope="row">
          <Link
            href={momentPath(game, line)}
            prefetch={false}
            aria-label={round === 0 ? undefined : t("afterRound", { round })}
            className="link block leading-11"
          >
            {round === 0 ? t("start") : round}
          </Link>
        </th>
        {game.seats.map(({ index }) => (
          <td key={index}>{combat[index]}</td>
        ))}
      </tr>
      {milestones.map((milestone) => (
        <tr key={milestone.line}>
          <td />
          <td colSpan={game.seats.length}>
            <Link
              href={momentPath(game, milestone.line)}
              prefetch={false}
              className="flex min-h-11 items-center gap-2 rounded-lg px-2 text-left wrap-anywhere hover:bg-raised"
            >
              <span className="lane-mark" data-kind={milestone.kind}>
                <Icon name={MILESTONE_ICONS[milestone.kind]} />
              </span>
              <span className="link">{told(milestone)}</span>
            </Link>
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** All that the chart shows, in figures and words. */
export function CombatTable(): ReactNode {
  const t = useTranslations("summary.chart");
  const { seats, summary } = useFinished();
  return (
    <table className="w-full table-fixed text-center text-sm tabular-nums">
      <caption className="pb-3 text-left text-muted">{t("caption")}</caption>
      <thead className="sticky top-14 z-10 bg-panel text-xs">
        <tr>
          <th scope="col" className="w-12">
            {t("round")}
          </th>
          {seats.map(({ index, name }) => (
            <th key={index} scope="col" className="px-0.5 py-2">
              <Token seat={index} className="ring-0" />
              <span className="mt-1 block truncate">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      {summary.roundEnds.map((end) => (
        <Round key={end.round} end={end} />
      ))}
    </table>
  );
}
