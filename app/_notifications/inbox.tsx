import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { byDeadline } from "../_games/deadline";
import { Button, buttonClass } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { NotificationRow } from "./row";
import { isNews, type Notification, useMarkRead } from "./use-notifications";

export function Inbox({ notifications, onClose }: { notifications: Notification[]; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const markRead = useMarkRead();
  const waits = notifications.filter(({ isWait }) => isWait).sort((a, b) => byDeadline(a.game, b.game));
  const news = notifications.filter(isNews);
  return (
    <Dialog open onOpenChange={onClose} title={t("title")} description={notifications.length === 0 && t("empty")}>
      <ul className="grid grid-cols-1 gap-2">
        {[...waits, ...notifications.filter(({ isWait }) => !isWait)].map((notification) => (
          <NotificationRow key={notification.id} notification={notification} onOpen={onClose} />
        ))}
      </ul>
      <div className="mt-3 flex flex-wrap justify-between gap-2 text-sm">
        {news.length > 0 && <Button onClick={() => markRead(news)}>{t("markAllRead")}</Button>}
        <Link href="/settings#notifications" onClick={onClose} className={`${buttonClass("ghost")} ml-auto`}>
          {t("openSettings")}
        </Link>
      </div>
    </Dialog>
  );
}
