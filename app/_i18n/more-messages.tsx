"use client";

import { type Messages, NextIntlClientProvider, useLocale, useMessages } from "next-intl";
import { type ReactNode, useMemo } from "react";

/** Adds to the messages that the browser has. A nested provider alone would replace them. */
export function MoreMessages({ more, children }: { more: Partial<Messages>; children: ReactNode }): ReactNode {
  const had = useMessages();
  const messages = useMemo(() => ({ ...had, ...more }), [had, more]);
  return (
    <NextIntlClientProvider locale={useLocale()} messages={messages}>
      {children}
    </NextIntlClientProvider>
  );
}
