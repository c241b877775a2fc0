import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { useFailure } from "../_api/use-failure";
import type { Game, Seat } from "../_table/types";
import { ActionButton } from "../_ui/action-button";
import { Avatar } from "../_ui/avatar";
import { ConfirmButton } from "../_ui/confirm-button";
import { HandOverSeat, Nudge } from "./mutations";
import { PlayerName } from "./player-name";
import { LocalTime } from "./seat-clock";
import { useServerNow } from "./server-time";
import { spanLeft } from "./spans";
import { useSpanText } from "./use-span-text";
import { dayAndTime, zoneLabel } from "./zones";

interface RowProps {
  game: Game;
  seat: Seat;
}

function Standing({ game, seat: { index, cover, dueAt, isResponding, bankSeconds } }: RowProps): ReactNode {
  const t = useTranslations("clocks");
  const locale = useLocale();
  const spanText = useSpanText("long");
  if (cover) return t(`player.cover.${cover}`);
  if (dueAt && !isResponding) return t("player.due", { time: dayAndTime(dueAt, locale) });
  if (bankSeconds !== null) return t("seat.bank", { span: spanText(spanLeft(bankSeconds)) });
  return game.waitingOn.some((awaited) => awaited.index === index) && t("player.awaited");
}

/** A person at the table, and what the viewer can do when the game waits on them. */
export function PlayerRow({ game, seat }: RowProps): ReactNode {
  const t = useTranslations("clocks.player");
  const locale = useLocale();
  const client = useClient();
  const failureOf = useFailure();
  const now = useServerNow();
  const [hasNudged, setNudged] = useState(false);
  const { index, name, timeZone, nudgeAt, handOverAt } = seat;
  const target = { gameId: game.id, seat: index };
  // The page's time trails the server's by a reply's journey.
  const isPast = (time: string | null): boolean => time !== null && Date.parse(time) <= now + 1000;
  const canNudge = isPast(nudgeAt);
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 rounded-xl bg-raised px-3 py-2 text-sm">
      <Avatar seat={index} name={name} />
      <div className="min-w-0 flex-1">
        <p className="flex items-baseline gap-2">
          <span className="max-w-[60%] shrink-0">
            <PlayerName gameId={game.id} seat={seat} />
          </span>
          <span className="flex min-w-0 gap-1 text-xs text-muted">
            <LocalTime seat={seat} />
            <span className="truncate">{timeZone && zoneLabel(timeZone).split("/").at(-1)}</span>
          </span>
        </p>
        <p className="text-xs text-muted">
          <Standing game={game} seat={seat} />
        </p>
      </div>
      {nudgeAt && (
        <ActionButton
          aria-label={t("nudgeNamed", { name })}
          disabled={!canNudge}
          action={() => client.mutation(Nudge, target)}
          onDone={() => setNudged(true)}
          className="px-3!"
        >
          {t("nudge")}
        </ActionButton>
      )}
      <div aria-live="polite" className="basis-full text-xs text-muted empty:hidden">
        {nudgeAt && !canNudge && (
          <p className={hasNudged ? "text-good" : ""}>{t("nudged", { time: dayAndTime(nudgeAt, locale) })}</p>
        )}
        {handOverAt && !isPast(handOverAt) && <p>{t("handOver.from", { time: dayAndTime(handOverAt, locale) })}</p>}
      </div>
      {isPast(handOverAt) && (
        <ConfirmButton
          className="basis-full"
          label={t("handOver.label")}
          title={t("handOver.title", { name })}
          description={t("handOver.text", { name })}
          confirmLabel={t("handOver.label")}
          confirmVariant="primary"
          onConfirm={async () => failureOf(await client.mutation(HandOverSeat, target))}
        />
      )}
    </li>
  );
}
