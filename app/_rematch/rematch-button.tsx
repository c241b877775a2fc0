"use client";

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLive } from "../_api/use-live";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";
import { Answers, REMATCH_ICON, SitDown } from "./answers";
import { AcceptRematch, OfferRematch, type Rematch, RematchChanged } from "./documents";
import { useProgress } from "./use-progress";

interface PartProps {
  gameId: string;
  rematch: Rematch | null | undefined;
}

function Status({ rematch }: { rematch: Rematch }): ReactNode {
  const t = useTranslations("rematch.status");
  const progress = useProgress();
  if (rematch.gameId) return rematch.hasStarted ? null : progress(rematch.players);
  if (!rematch.canAccept) return t("without");
  return rematch.myAnswer === "PENDING" ? t("offered", { name: rematch.proposerName }) : t("declined");
}

function Buttons({ gameId, rematch }: PartProps): ReactNode {
  const t = useTranslations("rematch");
  const icon = <Icon name={REMATCH_ICON} className="size-4" />;
  // It need not wait to know: an offer accepts the rematch that there may be already.
  if (!rematch) {
    return (
      <SitDown gameId={gameId} mutation={OfferRematch} className="grow">
        {icon}
        {t("offer")}
      </SitDown>
    );
  }
  if (rematch.gameId) {
    return (
      <Link href={`/games/${rematch.gameId}`} prefetch={false} className={`${buttonClass("primary")} grow`}>
        {icon}
        {t("open")}
      </Link>
    );
  }
  if (!rematch.canAccept) return null;
  if (rematch.myAnswer === "PENDING") return <Answers gameId={gameId} />;
  return (
    <SitDown gameId={gameId} mutation={AcceptRematch} variant="secondary" className="grow">
      {t("afterAll")}
    </SitDown>
  );
}

/** For a game that is over: offers its rematch, answers it, or leads to it. */
export function RematchButton({ gameId }: { gameId: string }): ReactNode {
  const rematch = useLive({ query: RematchChanged, variables: { gameId } }).data?.rematchChanged;
  return (
    <div className="rematch flex min-w-0 flex-wrap items-center justify-center gap-x-2 gap-y-1.5">
      <p aria-live="polite" className="min-w-0 grow px-1 text-center text-sm font-semibold wrap-anywhere empty:sr-only">
        {rematch && <Status rematch={rematch} />}
      </p>
      <div className="flex grow flex-wrap gap-2 empty:hidden">
        <Buttons gameId={gameId} rematch={rematch} />
      </div>
    </div>
  );
}
