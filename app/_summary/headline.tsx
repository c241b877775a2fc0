import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { UnreadChatMark } from "../_chat/unread-mark";
import { RematchButton } from "../_rematch/rematch-button";
import { Art } from "../_table/cards/art";
import { useCard, useShelf } from "../_table/scene";
import { buttonClass } from "../_ui/button";
import { Day } from "../_ui/time";
import { momentPath, seatAt, useFinished } from "./finished";
import "../_table/ending/emblem.css";

function Title(): ReactNode {
  const t = useTranslations("table.ending");
  const game = useFinished();
  if (game.summary.winner === null) return t("everybodyLost");
  const { name, isYou } = seatAt(game, game.summary.winner);
  return isYou ? t("youWin") : t("wins", { name });
}

function How(): ReactNode {
  const t = useTranslations("summary");
  const format = useFormatter();
  const game = useFinished();
  const { ending, rounds, finalMission, failedCrisis } = game.summary;
  const failed = failedCrisis.map((seat) => seatAt(game, seat).name);
  const resigned = game.seats.filter(({ cover }) => cover === "RESIGNED").map(({ name }) => name);
  return (
    <div className="grid grid-cols-1 gap-1 text-pretty">
      <p className="sm:text-lg">{t(`ending.${ending}`, { round: rounds, mission: useCard(finalMission).name })}</p>
      {failed.length > 0 && <p className="text-muted">{t("failedCrisis", { names: format.list(failed) })}</p>}
      {failed.length === 0 && ending === "EVERYBODY_LOST" && <p className="text-muted">{t("nobodyTried")}</p>}
      {resigned.length > 0 && <p className="text-muted">{t("resignedNames", { names: format.list(resigned) })}</p>}
    </div>
  );
}

/** Who won and how, and the ways on from a finished game. */
export function Headline(): ReactNode {
  const t = useTranslations("summary");
  const game = useFinished();
  const { id, seats, endedAt, customSetName, summary } = game;
  const { open } = useShelf();
  const final = useCard(summary.finalMission);
  return (
    <div className="summary-headline panel" data-ending={summary.winner === null ? "lost" : "won"}>
      <div className="ending-emblem">
        <button type="button" aria-label={final.name} onClick={() => open({ card: final.id })}>
          <Art card={final} />
        </button>
      </div>
      <div className="relative grid grid-cols-1 gap-2 wrap-anywhere max-md:text-center">
        <h1 className="font-display text-3xl font-bold text-balance sm:text-4xl">
          <Title />
        </h1>
        <How />
        <p className="flex flex-wrap gap-x-4 text-sm text-muted max-md:justify-center">
          {endedAt && <Day date={endedAt} />}
          <span>{t("facts", { players: seats.length, rounds: summary.rounds })}</span>
          {customSetName && <span>{customSetName}</span>}
        </p>
        <div className="summary-actions">
          <RematchButton gameId={id} />
          <Link href={`/games/${id}/replay`} className={buttonClass()}>
            {t("replay")}
          </Link>
          <Link href={momentPath(game, summary.finishLine)} prefetch={false} className={buttonClass()}>
            {t("finish")}
          </Link>
          <Link href={`/games/${id}`} className={buttonClass()}>
            {t("table")}
            <UnreadChatMark gameId={id} />
          </Link>
        </div>
      </div>
    </div>
  );
}
