"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { useFailure } from "../_api/use-failure";
import { Button } from "../_ui/button";
import { Field } from "../_ui/field";
import { type Failure, Form } from "../_ui/form";
import { RequestReset } from "./documents";

/** The button that had the focus has gone with its form. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function ForgotForm({ knownEmail }: { knownEmail: string }): ReactNode {
  const t = useTranslations();
  const client = useClient();
  const failureOf = useFailure();
  const [{ email, isSent }, setAsked] = useState({ email: knownEmail, isSent: false });

  async function submit(typed: (field: string) => string): Promise<Failure | undefined> {
    const failure = failureOf(await client.mutation(RequestReset, { email: typed("email") }));
    if (!failure) setAsked({ email: typed("email").trim(), isSent: true });
    return failure;
  }

  if (isSent) {
    return (
      <>
        <div ref={takeFocus} tabIndex={-1} role="status" className="rounded-xl bg-raised p-4 outline-none">
          <h2 className="font-semibold">{t("security.forgot.sentTitle")}</h2>
          <p className="wrap-anywhere">{t.rich("security.forgot.sent", { email, b: (text) => <b>{text}</b> })}</p>
        </div>
        <p className="text-sm text-muted">{t("security.forgot.nothing")}</p>
        <Button onClick={() => setAsked({ email, isSent: false })}>{t("security.forgot.again")}</Button>
      </>
    );
  }
  return (
    <>
      <p className="text-muted">{t("security.forgot.about")}</p>
      <Form submitLabel={t("security.forgot.send")} onSubmit={submit}>
        {(errorOf) => (
          <Field
            name="email"
            type="email"
            label={t("account.email")}
            autoComplete="username"
            defaultValue={email}
            error={errorOf("email")}
          />
        )}
      </Form>
    </>
  );
}
