"use client";

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { byDeadline } from "../_games/deadline";
import { useNotifications } from "./use-notifications";

/** Leads to the other game with the nearest deadline, or else to the one that has waited longest. */
export function NextGame({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("notifications");
  const waits = useNotifications()?.filter(({ isWait, game }) => isWait && game?.id !== gameId) ?? [];
  const [next] = waits.reverse().sort((a, b) => byDeadline(a.game, b.game));
  if (!next) return null;
  return (
    <Link
      href={next.path}
      prefetch={false}
      title={next.text}
      aria-label={t("nextOf", { count: waits.length })}
      className="next-game ml-1.5 flex h-11 min-w-11 shrink-0 items-center justify-center"
    >
      <span className="flex h-8.5 items-center gap-1.5 rounded-[10px] bg-gold px-1.5 sm:px-3 md:h-8 md:rounded-full text-sm font-semibold text-on-gold hover:brightness-110">
        <span className="break-keep max-sm:w-min max-sm:whitespace-normal max-sm:text-center max-sm:text-xs max-sm:leading-3.5">
          {t("next")}
        </span>
        <svg aria-hidden="true" viewBox="0 0 16 16" className="size-4 fill-current max-sm:hidden">
          <path d="M1 2.5 8 8l-7 5.5zm7.5 0L15.5 8l-7 5.5z" />
        </svg>
      </span>
    </Link>
  );
}
