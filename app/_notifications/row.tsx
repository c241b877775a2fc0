import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CLOCK_ICONS } from "../_clocks/icons";
import { Deadline } from "../_games/deadline";
import { Answers, REMATCH_ICON } from "../_rematch/answers";
import { CloseButton } from "../_ui/close-button";
import { Icon } from "../_ui/icon";
import { TimeAgo } from "../_ui/time";
import { isNews, type Notification, useMarkRead } from "./use-notifications";

const ICONS: Record<Notification["kind"], string> = {
  YOUR_TURN: "card-play",
  TRADE_OFFERED: "trade",
  TIME_LOW: CLOCK_ICONS.clock,
  NUDGED: "ringing-bell",
  MOMENT_MISSED: "empty-hourglass",
  BOT_TOOK_OVER: CLOCK_ICONS.covered,
  TABLE_FULL: "three-friends",
  GAME_STARTED: "card-random",
  PAUSE_PROPOSED: CLOCK_ICONS.proposal,
  CANCEL_PROPOSED: CLOCK_ICONS.proposal,
  GAME_RESUMED: "play-button",
  GAME_OVER: "laurels-trophy",
  INVITED: "envelope",
  REMATCH_OFFERED: REMATCH_ICON,
  REMATCH_ANSWERED: REMATCH_ICON,
};

export function KindIcon({ notification }: { notification: Notification }): ReactNode {
  const colour = isNews(notification) ? "text-brand" : "text-gold-ink";
  return <Icon name={ICONS[notification.kind]} className={`size-7 ${colour}`} />;
}

export function NotificationRow({
  notification,
  onOpen,
}: {
  notification: Notification;
  onOpen?: () => void;
}): ReactNode {
  const t = useTranslations("notifications");
  const markRead = useMarkRead();
  const { kind, text, path, isWait, createdAt, game } = notification;
  const offerFrom = kind === "REMATCH_OFFERED" && game?.id;
  const look = isNews(notification)
    ? "bg-raised hover:border-edge"
    : "border-gold-ink/60 bg-gold-wash hover:border-gold-ink";
  return (
    <li className={`flex items-center rounded-xl border ${offerFrom ? "flex-wrap" : ""} ${look}`}>
      <Link
        href={path}
        prefetch={false}
        onClick={() => {
          if (isNews(notification)) markRead([notification]);
          onOpen?.();
        }}
        className="flex min-w-0 grow-99 items-center gap-3 rounded-xl p-3"
      >
        <KindIcon notification={notification} />
        <span className="min-w-0 grow">
          <span className="block leading-snug font-semibold text-pretty wrap-anywhere">{text}</span>
          <span className="mt-0.5 flex flex-wrap gap-x-3 text-sm text-muted">
            <TimeAgo date={createdAt} />
            {isWait && game?.dueAt && <Deadline dueAt={game.dueAt} />}
          </span>
        </span>
      </Link>
      {offerFrom && (
        <div className="m-2 flex grow flex-wrap gap-2 text-sm">
          <Answers gameId={offerFrom} onAccept={onOpen} />
        </div>
      )}
      {!isWait && !offerFrom && (
        <CloseButton label={t(kind === "INVITED" ? "decline" : "markRead")} onClick={() => markRead([notification])} />
      )}
    </li>
  );
}
