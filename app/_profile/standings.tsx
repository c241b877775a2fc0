import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";
import { Day } from "../_ui/time";
import { Bar } from "./bar";
import type { Group } from "./documents";
import { PlayerLink } from "./player-link";

/** One group's running score. */
export function Standings({ group: { games, members, lastEndedAt } }: { group: Group }): ReactNode {
  const t = useTranslations("profile");
  const most = Math.max(...members.map(({ wins }) => wins));
  const others = members.reduce((left, { wins }) => left - wins, games);
  return (
    <div className="panel grid h-full grid-cols-1 content-start gap-1 p-4">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="font-semibold">{t("games", { count: games })}</span>
        <span className="text-sm text-muted">
          {t("lastPlayed")} <Day date={lastEndedAt} />
        </span>
      </p>
      <ol>
        {members.map(({ playerId, name, isYou, wins }, place) => (
          <li
            key={playerId ?? place}
            className="grid grid-cols-[minmax(0,3fr)_minmax(0,2fr)_4.5rem] items-center gap-3"
          >
            <span className="flex items-center gap-2">
              <PlayerLink id={playerId} name={name} />
              {isYou && <span className="tag">{t("you")}</span>}
              {wins > 0 && wins === most && <Icon name="laurel-crown" className="text-brand" />}
            </span>
            <Bar of={games} left={wins} tone={isYou ? "bg-good" : "bg-edge"} />
            <span className="text-right whitespace-nowrap tabular-nums">{t("wins", { count: wins })}</span>
          </li>
        ))}
      </ol>
      {others > 0 && <p className="text-sm text-muted">{t("others", { count: others })}</p>}
    </div>
  );
}
