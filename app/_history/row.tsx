import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { UnreadChatMark } from "../_chat/unread-mark";
import { GameLink } from "../_games/game-link";
import { Icon } from "../_ui/icon";
import { Day } from "../_ui/time";
import type { HistoryPage } from "./documents";

type Game = HistoryPage["nodes"][number];

const ICONS = {
  youWon: "laurel-crown",
  otherWon: "laurel-crown",
  everybodyLost: "tombstone",
  cancelled: "closed-doors",
};

function resultOf({ status, winner }: Game): keyof typeof ICONS {
  if (status === "CANCELLED") return "cancelled";
  if (!winner) return "everybodyLost";
  return winner.isYou ? "youWon" : "otherWon";
}

/** A cancelled game has no summary, and leads to its table as it was left. */
export function Row({ game }: { game: Game }): ReactNode {
  const t = useTranslations("history");
  const { id, seats, winner, round, endedAt } = game;
  const result = resultOf(game);
  return (
    <GameLink
      game={game}
      path={result === "cancelled" ? `/games/${id}` : `/games/${id}/summary`}
      status={
        <span className={result === "youWon" ? "font-semibold text-good" : undefined}>
          <Icon name={ICONS[result]} className="mr-1.5" />
          {t(result, { name: winner?.name ?? "", round: round ?? 0 })}
        </span>
      }
      detail={
        <>
          {endedAt && <Day date={endedAt} />}
          {seats.some(({ isYou, cover }) => isYou && cover === "RESIGNED") && (
            <span className="tag">{t("resigned")}</span>
          )}
          <UnreadChatMark gameId={id} />
        </>
      }
    />
  );
}
