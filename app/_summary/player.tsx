import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "../_ui/avatar";
import { seatAt, useFinished } from "./finished";

export function Token({ seat, className }: { seat: number; className?: string }): ReactNode {
  const { name, isBot } = seatAt(useFinished(), seat);
  return <Avatar seat={seat} name={name} isBot={isBot} className={className} />;
}

/** A player's token and name, which leads to their profile if they have one. */
export function PlayerHeading({ seat }: { seat: number }): ReactNode {
  const t = useTranslations("summary");
  const { name, playerId, isYou, cover } = seatAt(useFinished(), seat);
  return (
    <div className="flex min-h-11 min-w-0 items-center gap-2">
      <Token seat={seat} />
      <h3 className="min-w-0 truncate font-semibold">
        {playerId ? (
          <Link href={`/players/${playerId}`} prefetch={false} className="link block min-w-11 truncate leading-11">
            {name}
          </Link>
        ) : (
          name
        )}
      </h3>
      {isYou && <span className="tag">{t("you")}</span>}
      {cover === "RESIGNED" && <span className="tag">{t("resigned")}</span>}
    </div>
  );
}
