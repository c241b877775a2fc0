import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { Alert } from "../_ui/alert";
import { Button } from "../_ui/button";
import type { Draft } from "./use-draft";

/** The server's limit, in code points. */
const MESSAGE_MAX = 500;
const COUNTED_FROM = 400;

const hasKeys = (): boolean => matchMedia("(hover: hover)").matches;

export function Composer({ draft: { text, isSending, failure, type, send } }: { draft: Draft }): ReactNode {
  const t = useTranslations("chat");
  const box = useRef<HTMLTextAreaElement>(null);
  const { length } = [...text.trim()];

  // On a phone the keyboard would cover what the player came to read.
  useEffect(() => {
    if (hasKeys()) box.current?.focus();
  }, []);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { style } = box.current;
    style.height = "";
    const { scrollHeight, offsetHeight, clientHeight } = box.current;
    if (text) style.height = `${scrollHeight + offsetHeight - clientHeight}px`;
  }, [text]);

  // The Enter that picks an input method's candidate never gets here: see ImeGuard.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || !hasKeys()) return;
    event.preventDefault();
    void send();
  }

  return (
    <div className="grid flex-none grid-cols-1 gap-2">
      <Alert>{failure}</Alert>
      {length >= COUNTED_FROM && (
        <p className={`text-right text-xs ${length > MESSAGE_MAX ? "font-bold text-danger" : "text-muted"}`}>
          {t("length", { length, most: MESSAGE_MAX })}
        </p>
      )}
      <div className="flex items-end gap-2">
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          aria-label={t("message")}
          aria-invalid={length > MESSAGE_MAX || undefined}
          placeholder={t("placeholder")}
          value={text}
          onChange={({ target }) => type(target.value)}
          onKeyDown={onKeyDown}
          className="max-h-28 min-h-11 min-w-0 flex-1 resize-none rounded-xl border border-edge bg-page px-3 py-2.25 text-base placeholder:text-muted aria-invalid:border-danger"
        />
        {/* The box keeps the focus, and so a phone keeps its keyboard up. */}
        <Button variant="primary" busy={isSending} onMouseDown={(event) => event.preventDefault()} onClick={send}>
          {t("send")}
        </Button>
      </div>
    </div>
  );
}
