import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { RematchButton } from "../../_rematch/rematch-button";
import { buttonClass } from "../../_ui/button";
import type { Game } from "../types";

/** What a player can do from the ending. A game that was cancelled has no summary. */
export function EndActions({ game: { id, status } }: { game: Game }): ReactElement {
  const t = useTranslations("rematch.ending");
  return (
    <>
      <RematchButton gameId={id} />
      {status === "FINISHED" && (
        <Link href={`/games/${id}/summary`} prefetch={false} className={buttonClass()}>
          {t("summary")}
        </Link>
      )}
      <Link href={`/games/${id}/replay`} prefetch={false} className={buttonClass()}>
        {t("replay")}
      </Link>
    </>
  );
}
