import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonClass } from "../_ui/button";

/** For a player who has opened their own game's spectator link. */
export function SeatLink({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("spectators.page");
  return (
    <Link href={`/games/${gameId}`} prefetch={false} className={buttonClass("primary")}>
      {t("seat")}
    </Link>
  );
}
