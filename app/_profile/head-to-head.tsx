import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { historyPath } from "../_history/address";
import { Bar } from "./bar";
import type { Profile } from "./documents";
import { PlayerLink } from "./player-link";

/** The viewer is on the left, whoever's profile it is. */
export function HeadToHead({ profile, score }: { profile: Profile; score: Profile["headToHead"][number] }): ReactNode {
  const t = useTranslations("profile");
  const { games, wins, opponentWins } = score;
  const rival = profile.isYou ? score.opponent : profile.player;
  const [own, theirs] = profile.isYou ? [wins, opponentWins] : [opponentWins, wins];
  const neither = games - own - theirs;
  return (
    <li className="panel grid grid-cols-1 px-4 py-1">
      <p className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-3">
        <span className="font-semibold">{t("you")}</span>
        <span className="text-xl font-bold tabular-nums">{`${own} – ${theirs}`}</span>
        <span className="flex justify-end text-right">
          <PlayerLink {...rival} />
        </span>
      </p>
      <Bar of={games} left={own} right={theirs} />
      <p className="flex items-center justify-between gap-3 text-sm">
        <Link href={historyPath({ opponent: rival.id })} prefetch={false} className="link min-w-0 truncate py-3">
          {t("gamesWith", { count: games, name: rival.name })}
        </Link>
        {neither > 0 && <span className="shrink-0 text-muted">{t("neither", { count: neither })}</span>}
      </p>
    </li>
  );
}
