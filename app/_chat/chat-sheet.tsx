import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useErrorMessage } from "../_api/errors";
import { ActionButton } from "../_ui/action-button";
import { Alert } from "../_ui/alert";
import { Dialog } from "../_ui/dialog";
import { ChatIcon } from "./chat-icon";
import { Composer } from "./composer";
import { MessageList } from "./message-list";
import { useChat } from "./use-chat";
import { useDraft } from "./use-draft";
import { useKeyboardRoom } from "./use-keyboard-room";
import "./chat.css";

export function ChatSheet({ gameId, onClose }: { gameId: string; onClose: () => void }): ReactNode {
  const t = useTranslations("chat");
  const messageOf = useErrorMessage();
  const scroller = useRef<HTMLElement>(null);
  const { messages, newFrom, hasEarlier, refusal, loadEarlier, show } = useChat(gameId);
  const draft = useDraft(gameId, (message) => {
    show(message);
    scroller.current?.scrollTo(0, 0);
  });
  useKeyboardRoom();
  return (
    <Dialog open onOpenChange={onClose} title={t("title")} className="chat-sheet">
      {/* Reversed, so that it opens at the latest message, and earlier ones load without moving it. */}
      <section
        ref={scroller}
        aria-label={t("messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="relative -mx-1 flex min-h-0 flex-1 flex-col-reverse overflow-y-auto overscroll-contain rounded-xl px-1 -outline-offset-2"
      >
        {messages && (
          <div role="log">
            <MessageList messages={messages} newFrom={newFrom} />
          </div>
        )}
        {hasEarlier && (
          <div className="grid grid-cols-1 text-sm">
            <ActionButton variant="ghost" action={loadEarlier}>
              {t("earlier")}
            </ActionButton>
          </div>
        )}
        {!messages?.length && !refusal && (
          <div className="m-auto grid max-w-72 justify-items-center gap-2 text-center text-sm text-pretty text-muted">
            <ChatIcon className="size-10 opacity-40" />
            <p className="text-base font-semibold">{t(messages ? "empty" : "loading")}</p>
            {messages && <p>{t("audience")}</p>}
          </div>
        )}
      </section>
      {refusal ? <Alert>{messageOf(refusal)}</Alert> : <Composer draft={draft} />}
    </Dialog>
  );
}
