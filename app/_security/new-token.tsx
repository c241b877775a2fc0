"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useClient } from "urql";
import { copyFrom } from "../_groups/copy";
import { Button } from "../_ui/button";
import { DialogButton } from "../_ui/dialog-button";
import { Field } from "../_ui/field";
import { Form } from "../_ui/form";
import { Command } from "./command";
import { CreateApiToken } from "./documents";
import { useChange } from "./use-change";

const HEADER = "Authorization: Bearer anima_…";

function Secret({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const t = useTranslations("security.tokens");
  const box = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // The button that had the focus has gone with its form.
  useEffect(() => box.current?.focus(), []);
  return (
    <div className="grid grid-cols-1 gap-3">
      <Field
        ref={box}
        name="secret"
        label={t("secret")}
        hint={t("once")}
        value={secret}
        readOnly
        autoComplete="off"
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" onClick={async () => setCopied(box.current !== null && (await copyFrom(box.current)))}>
        <span aria-live="polite">{t(isCopied ? "copied" : "copy")}</span>
      </Button>
      <p className="text-sm text-muted">{t.rich("usage", { code: (text) => <code>{text}</code> })}</p>
      <Command>{HEADER}</Command>
      <Button onClick={onClose}>{t("done")}</Button>
    </div>
  );
}

/** The secret is held here alone, and goes with the dialog. */
function Steps({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("security.tokens");
  const client = useClient();
  const settle = useChange();
  const [secret, setSecret] = useState<string>();
  if (secret) return <Secret secret={secret} onClose={onClose} />;
  return (
    <Form
      submitLabel={t("confirm")}
      onSubmit={async (typed) => {
        const result = await client.mutation(CreateApiToken, { name: typed("name") });
        return settle(result, () => setSecret(result.data?.createApiToken.secret));
      }}
    >
      {(errorOf) => (
        <Field name="name" label={t("purpose")} hint={t("purposeHint")} autoComplete="off" error={errorOf("name")} />
      )}
    </Form>
  );
}

export function NewTokenButton(): ReactNode {
  const t = useTranslations("security.tokens");
  return (
    <DialogButton label={t("create")} title={t("create")}>
      {(close) => <Steps onClose={close} />}
    </DialogButton>
  );
}
