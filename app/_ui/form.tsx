"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { Alert } from "./alert";
import { Button, type ButtonVariant } from "./button";
import { useHydrated } from "./use-hydrated";

export interface Failure {
  message: string;
  /** The name of the input at fault. */
  field?: string;
}

interface FormProps {
  submitLabel: string;
  variant?: ButtonVariant;
  /** Resolves to a failure, or to nothing when the page is about to move on. */
  onSubmit: (typed: (field: string) => string) => Promise<Failure | undefined>;
  children?: (errorOf: (field: string) => string | undefined) => ReactNode;
}

/** Submits once at a time, and shows a failure beside the input at fault. */
export function Form({ submitLabel, variant = "primary", onSubmit, children }: FormProps): ReactNode {
  const hydrated = useHydrated();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const values = new FormData(form);
    setBusy(true);
    setFailure(undefined);
    const failed = await onSubmit((field) => String(values.get(field) ?? ""));
    if (!failed) return;
    const input = form.elements.namedItem(failed.field ?? "");
    const hasInput = input instanceof HTMLInputElement;
    if (hasInput) input.focus();
    flushSync(() => {
      setFailure(hasInput ? failed : { message: failed.message });
      setBusy(false);
    });
    // The message takes the button's place, which on a phone can be the very edge of the screen.
    if (!hasInput) form.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  // Before hydration the disabled button holds the form back, and POST keeps a password out of the address anyway.
  // The server validates, because the browser's own messages would not be in the chosen language.
  return (
    <form method="post" noValidate onSubmit={submit} className="grid grid-cols-1 gap-4">
      {children?.((field) => (failure?.field === field ? failure.message : undefined))}
      <Alert>{failure?.field ? undefined : failure?.message}</Alert>
      <Button type="submit" variant={variant} busy={busy} disabled={!hydrated} className="min-h-12">
        {submitLabel}
      </Button>
    </form>
  );
}
