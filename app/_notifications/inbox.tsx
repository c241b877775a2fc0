import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Dialog } from "../_ui/dialog";
import { TimeAgo } from "../_ui/time";
import { Tokens } from "../_ui/tokens";
import type { Notification } from "./provider";

interface InboxProps {
  notifications: Notification[];
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

export function Inbox({ notifications, open, onOpenChange }: InboxProps): ReactNode {
  const t = useTranslations("notifications");
  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title={t("title")}
      description={notifications.length === 0 && t("empty")}
    >
      <ul className="grid gap-2">
        {notifications.map(({ id, text, createdAt, game }) => (
          <li key={id}>
            <Link
              href={game ? `/games/${game.id}` : "/"}
              onClick={() => onOpenChange(false)}
              className="flex items-center gap-3 rounded-xl border border-gold/70 bg-gold-wash p-3 hover:border-gold"
            >
              <span className="min-w-0 grow">
                <span className="block font-semibold wrap-anywhere">{text}</span>
                <TimeAgo date={createdAt} className="text-sm text-muted" />
              </span>
              {game && <Tokens seats={game.seats.filter((seat) => !seat.isYou)} />}
            </Link>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
