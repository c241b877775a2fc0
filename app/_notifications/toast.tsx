import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { CloseButton } from "../_ui/close-button";
import { KindIcon } from "./row";
import { isNews, type Notification, useMarkRead } from "./use-notifications";

const SHOWN_MS = 8000;

export function Toast({ notification, onClose }: { notification: Notification; onClose: () => void }): ReactNode {
  const t = useTranslations("notifications");
  const markRead = useMarkRead();
  const box = useRef<HTMLElement>(null);
  // Behind a dialog it cannot be reached, so it waits.
  const closeIfIdle = useEffectEvent(
    () => box.current?.matches(":hover, :focus-within") || document.querySelector("dialog:modal") || onClose(),
  );
  useEffect(() => {
    const timer = setInterval(closeIfIdle, SHOWN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <aside
      ref={box}
      aria-label={t("arrival")}
      className="flex items-center rounded-2xl border border-edge bg-raised pr-1 shadow-xl shadow-black/30 motion-safe:transition starting:-translate-y-3 starting:opacity-0"
    >
      <Link
        href={notification.path}
        prefetch={false}
        onClick={() => isNews(notification) && markRead([notification])}
        className="flex min-w-0 grow items-center gap-3 rounded-2xl p-3 pr-0 text-sm font-semibold wrap-anywhere"
      >
        <KindIcon notification={notification} />
        {notification.text}
      </Link>
      <CloseButton label={t("hideArrival")} onClick={onClose} />
    </aside>
  );
}
