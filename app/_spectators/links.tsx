import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type ButtonVariant, buttonClass } from "../_ui/button";

interface ReplayLinkProps {
  code: string;
  variant?: ButtonVariant;
  className?: string;
}

export function ReplayLink({ code, variant, className = "" }: ReplayLinkProps): ReactNode {
  const t = useTranslations("spectators.page");
  return (
    <Link href={`/watch/${code}/replay`} prefetch={false} className={`${buttonClass(variant)} ${className}`}>
      {t("replay")}
    </Link>
  );
}

/** For a player who has opened their own game's spectator link. */
export function SeatLink({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("spectators.page");
  return (
    <Link href={`/games/${gameId}`} prefetch={false} className={buttonClass("primary")}>
      {t("seat")}
    </Link>
  );
}
