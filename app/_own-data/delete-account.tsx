"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { reloadAt } from "../_accounts/leaving";
import { graphql } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import { ConfirmButton } from "../_ui/confirm-button";
import { DialogButton } from "../_ui/dialog-button";
import { Field } from "../_ui/field";
import { type Failure, Form } from "../_ui/form";

const DeleteAccount = graphql(`
  mutation DeleteAccount($password: String!) {
    deleteAccount(password: $password)
  }
`);

export function DeleteAccountButton({ isGuest }: { isGuest: boolean }): ReactNode {
  const t = useTranslations();
  const client = useClient();
  const failureOf = useFailure();

  async function submit(password: string): Promise<Failure | undefined> {
    return failureOf(await client.mutation(DeleteAccount, { password })) ?? reloadAt("/account-deleted");
  }

  const confirmLabel = t("data.delete.confirm");
  const button = {
    variant: "danger",
    label: t("data.delete.label"),
    title: t("data.delete.question"),
    description: t(isGuest ? "data.delete.warning" : "data.delete.warningWithPassword"),
  } as const;
  if (isGuest) return <ConfirmButton {...button} confirmLabel={confirmLabel} onConfirm={() => submit("")} />;
  return (
    <DialogButton {...button}>
      {() => (
        <Form submitLabel={confirmLabel} variant="danger" onSubmit={(typed) => submit(typed("password"))}>
          {(errorOf) => (
            <Field
              name="password"
              type="password"
              label={t("account.password")}
              autoComplete="current-password"
              error={errorOf("password")}
            />
          )}
        </Form>
      )}
    </DialogButton>
  );
}
