"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ChatIcon } from "./chat-icon";
import { useUnreadCount } from "./use-unread";

/** Shows nothing while there is nothing to read. It is no control, so it can stand inside a link. */
export function UnreadChatMark({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("chat");
  const count = useUnreadCount(gameId);
  if (count === 0) return null;
  return (
    <span
      role="img"
      aria-label={t("unread", { count })}
      className="inline-flex shrink-0 items-center gap-1 rounded-full bg-gold px-2 py-0.5 text-xs font-bold text-on-gold"
    >
      <ChatIcon className="size-3" />
      {count}
    </span>
  );
}
