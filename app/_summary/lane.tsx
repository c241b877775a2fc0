import Link from "next/link";
import { useTranslations } from "next-intl";
import type { CSSProperties, ReactNode } from "react";
import { Icon } from "../_ui/icon";
import { momentPath, seatAt, useFinished } from "./finished";
import { MILESTONE_ICONS, useTold } from "./milestones";
import { Token } from "./player";
import { type Plot, spreadOut } from "./plot";
import { SeatLine } from "./seat-line";

const LEVEL = [
  { x: 0, y: 0.5 },
  { x: 1, y: 0.5 },
];

/** How many marks fit side by side, each as wide as a finger. More than that run on in rows. */
const ROOM = { phone: 5, tablet: 12, laptop: 18 };

interface LaneProps {
  plot: Plot;
  seat: number;
  isSingle: boolean;
  onToggle: () => void;
}

/** A player's key to the chart: their name, their kind of line, and their milestones along it. */
export function Lane({ plot, seat, isSingle, onToggle }: LaneProps): ReactNode {
  const t = useTranslations("summary.chart");
  const game = useFinished();
  const told = useTold();
  const { name } = seatAt(game, seat);
  const own = game.summary.milestones.filter((milestone) => milestone.seat === seat);
  const lefts = spreadOut(own.map(({ line }) => plot.pointAt(seat, line).x));
  const overfilled = Object.entries(ROOM).flatMap(([screen, room]) => (own.length > room ? [screen] : []));
  return (
    <li className="lane">
      <button type="button" aria-label={t("single", { name })} aria-pressed={isSingle} onClick={onToggle}>
        <Token seat={seat} className="ring-0" />
        <span className="lane-name">{name}</span>
      </button>
      <div className="lane-track" data-overfills={overfilled.join(" ")}>
        <SeatLine seat={seat} points={LEVEL} />
        {own.map((milestone, at) => {
          const { kind, line, round } = milestone;
          const label = t("inRound", { round, text: told(milestone) });
          return (
            <Link
              key={line}
              href={momentPath(game, line)}
              prefetch={false}
              aria-label={label}
              title={label}
              style={{ "--left": lefts[at] } as CSSProperties}
            >
              <span className="lane-mark" data-kind={kind}>
                <Icon name={MILESTONE_ICONS[kind]} />
                {round}
              </span>
            </Link>
          );
        })}
      </div>
    </li>
  );
}
