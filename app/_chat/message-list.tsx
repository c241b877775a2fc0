import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { Avatar } from "../_ui/avatar";
import { TimeAgo } from "../_ui/time";
import type { Message } from "./documents";

/** Messages that one player sends within this of each other share a heading. */
const RUN_MS = 5 * 60_000;

function continues(message: Message, before: Message | undefined): boolean {
  if (before?.seat !== message.seat || before.authorName !== message.authorName) return false;
  return Date.parse(message.createdAt) - Date.parse(before.createdAt) < RUN_MS;
}

function Bubble({ message, isFirst }: { message: Message; isFirst: boolean }): ReactNode {
  const t = useTranslations("chat");
  const { text, authorName, seat, isYours, createdAt } = message;
  return (
    <li className={`flex gap-2 ${isYours ? "justify-end pl-9" : "pr-6"} ${isFirst ? "mt-2" : ""}`}>
      {!isYours && (
        <span className="w-7 shrink-0 pt-5 empty:pt-0">
          {isFirst && seat !== null && <Avatar seat={seat} name={authorName} />}
        </span>
      )}
      <div className={`grid min-w-0 grid-cols-1 ${isYours ? "justify-items-end" : "justify-items-start"}`}>
        <p className={isFirst ? "mb-0.5 flex max-w-full gap-2 px-1 text-xs text-muted" : "sr-only"}>
          <bdi className="truncate font-semibold">{isYours ? t("you") : authorName}</bdi>
          {/* Its text changes by the minute, which the log would read out. */}
          <span aria-live="off" className="shrink-0">
            {isFirst && <TimeAgo date={createdAt} />}
          </span>
        </p>
        <p
          dir="auto"
          className={`max-w-full overflow-hidden rounded-2xl border px-3 py-1.5 whitespace-pre-wrap wrap-anywhere ${isYours ? "border-gold-ink/30 bg-gold-wash" : "bg-raised"}`}
        >
          {text}
        </p>
      </div>
    </li>
  );
}

export function MessageList({ messages, newFrom }: { messages: Message[]; newFrom: number | null }): ReactNode {
  const t = useTranslations("chat");
  return (
    <ol className="grid grid-cols-1 gap-1">
      {messages.map((message, at) => (
        <Fragment key={message.number}>
          {message.number === newFrom && (
            <li className="mt-2 flex items-center gap-2 text-xs font-semibold text-gold-ink before:h-px before:flex-1 before:bg-gold-ink/40 after:h-px after:flex-1 after:bg-gold-ink/40">
              {t("new")}
            </li>
          )}
          <Bubble message={message} isFirst={message.number === newFrom || !continues(message, messages[at - 1])} />
        </Fragment>
      ))}
    </ol>
  );
}
