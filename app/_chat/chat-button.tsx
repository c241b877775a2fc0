"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { CountBadge } from "../_notifications/count-badge";
import { Button } from "../_ui/button";
import { onDemand } from "../_ui/on-demand";
import { ChatIcon } from "./chat-icon";
import { UnreadChatMark } from "./unread-mark";
import { useUnreadCount } from "./use-unread";

const ChatSheet = onDemand(async () => (await import("./chat-sheet")).ChatSheet);

/** A game's address with this after it opens the chat. */
export const CHAT_HASH = "#chat";

interface ChatButtonProps {
  gameId: string;
  /** In the table's header there is room for its icon alone. */
  place: "header" | "page";
  /** With nobody else at the table, it shows only while there is something to read. */
  isAlone?: boolean;
}

export function ChatButton({ gameId, place, isAlone }: ChatButtonProps): ReactNode {
  const t = useTranslations("chat");
  const count = useUnreadCount(gameId);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (location.hash !== CHAT_HASH) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    setOpen(true);
  }, []);
  if (isAlone && count === 0 && !open) return null;

  const opens = {
    "aria-haspopup": "dialog",
    "aria-label": t("open", { count }),
    onClick: () => setOpen(true),
  } as const;
  return (
    <>
      {place === "page" ? (
        <Button {...opens}>
          <ChatIcon className="size-5 text-muted" />
          {t("title")}
          <UnreadChatMark gameId={gameId} />
        </Button>
      ) : (
        <button
          type="button"
          {...opens}
          className={`chat-button relative grid size-11 shrink-0 place-items-center rounded-full hover:bg-raised ${count > 0 ? "text-gold-ink" : "text-muted hover:text-text"}`}
        >
          <ChatIcon className="size-5" />
          <CountBadge count={count} />
        </button>
      )}
      {open && <ChatSheet gameId={gameId} onClose={() => setOpen(false)} />}
    </>
  );
}
