"use client";

import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { Button, type ButtonVariant } from "./button";
import { DialogButton } from "./dialog-button";
import { type Failure, Form } from "./form";

interface ConfirmButtonProps extends Omit<ComponentProps<typeof DialogButton>, "children"> {
  confirmLabel: string;
  confirmVariant?: ButtonVariant;
  onConfirm: () => Promise<Failure | undefined>;
}

/** Asks before doing something that cannot be undone. The safe answer comes first, and so has the focus. */
export function ConfirmButton({
  confirmLabel,
  confirmVariant = "danger",
  onConfirm,
  ...props
}: ConfirmButtonProps): ReactNode {
  const t = useTranslations("common");
  return (
    <DialogButton {...props}>
      {(close) => (
        <div className="flex flex-col-reverse gap-2">
          <Button variant="ghost" onClick={close}>
            {t("notNow")}
          </Button>
          <Form
            submitLabel={confirmLabel}
            variant={confirmVariant}
            onSubmit={async () => {
              const failure = await onConfirm();
              if (!failure) close();
              return failure;
            }}
          />
        </div>
      )}
    </DialogButton>
  );
}
