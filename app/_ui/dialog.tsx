"use client";

import { useTranslations } from "next-intl";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef } from "react";

interface DialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: ReactNode;
  description?: ReactNode;
  children?: ReactNode;
  className?: string;
}

/** A bottom sheet on a phone, and a centred box on anything wider. */
export function Dialog({ open, onOpenChange, title, description, children, className = "" }: DialogProps): ReactNode {
  const t = useTranslations("common");
  // Radix returns the focus only to a Trigger of its own, and ours are opened from anywhere.
  const opener = useRef<Element | null>(null);
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 flex items-end justify-center bg-black/70 sm:items-center sm:p-6">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            onCloseAutoFocus={() => {
              if (opener.current instanceof HTMLElement) opener.current.focus();
            }}
            className={`dialog ${className}`}
          >
            <Radix.Title className="pr-10 text-lg font-bold wrap-anywhere">{title}</Radix.Title>
            {description && <Radix.Description className="mt-2 text-muted">{description}</Radix.Description>}
            <div className="mt-4">{children}</div>
            <Radix.Close
              aria-label={t("close")}
              className="absolute top-3 right-3 size-11 rounded-full text-2xl text-muted hover:bg-raised hover:text-text"
            >
              ×
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
