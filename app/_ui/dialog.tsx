"use client";

import { useTranslations } from "next-intl";
import {
  createContext,
  type MouseEvent,
  type ReactNode,
  useContext,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { CloseButton } from "./close-button";
import { useHydrated } from "./use-hydrated";

interface DialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: ReactNode;
  description?: ReactNode;
  children?: ReactNode;
  className?: string;
}

/** What the page is asking of its user. Its live regions are inert behind a dialog, which tells of a change instead. */
export const PageNews = createContext<{ id: string; text: string } | null>(null);

function News(): ReactNode {
  const news = useContext(PageNews);
  const [known] = useState(news?.id);
  return (
    <div aria-live="polite" className="sr-only">
      {news && news.id !== known && <p key={news.id}>{news.text}</p>}
    </div>
  );
}

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

function OpenDialog({ onOpenChange, title, description, children, className = "" }: DialogProps): ReactNode {
  const t = useTranslations("common");
  const id = useId();
  const box = useRef<HTMLDialogElement>(null);
  // A drag that only ends outside, such as selecting text, must not close it.
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    // The first control takes the focus, and may lie far down.
    dialog?.scrollTo(0, 0);
    // Closing it before it is removed returns the focus to whatever opened it.
    return () => dialog?.close();
  }, []);
  const close = (): void => onOpenChange(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which fires `cancel`.
    <dialog
      ref={box}
      aria-labelledby={id}
      aria-describedby={description ? `${id}-about` : undefined}
      className={`dialog ${className}`}
      onCancel={(event) => {
        // React passes the event up to any dialog that this one was opened from.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        close();
      }}
      onClose={({ currentTarget }) => currentTarget.open || close()}
      onPointerDown={(event) => {
        beganOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => beganOutside.current && isOnBackdrop(event) && close()}
    >
      <h2 id={id} className="pr-10 font-display text-lg font-bold wrap-anywhere">
        {title}
      </h2>
      {description && (
        <p id={`${id}-about`} className="mt-2 text-muted">
          {description}
        </p>
      )}
      <div className="mt-4">{children}</div>
      <CloseButton label={t("close")} onClick={close} className="absolute top-3 right-3" />
      <News />
    </dialog>
  );
}

/** A bottom sheet on a phone, and a centred box on anything wider. */
export function Dialog(props: DialogProps): ReactNode {
  // In the body, since it may hold a form and be opened from inside another.
  return useHydrated() && props.open && createPortal(<OpenDialog {...props} />, document.body);
}
