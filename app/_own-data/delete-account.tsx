"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { endSession, reloadAt } from "../_accounts/session";
import { graphql } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import { DialogButton } from "../_ui/dialog-button";
import { Field } from "../_ui/field";
import { type Failure, Form } from "../_ui/form";

const DeleteAccount = graphql(`
  mutation DeleteAccount($password: String!) {
    deleteAccount(password: $password)
  }
`);

export function DeleteAccountButton(): ReactNode {
  const t = useTranslations();
  const client = useClient();
  const failureOf = useFailure();

  async function submit(typed: (field: string) => string): Promise<Failure | undefined> {
    const failure = failureOf(await client.mutation(DeleteAccount, { password: typed("password") }));
    if (failure) return failure;
    await endSession();
    return reloadAt("/");
  }

  return (
    <DialogButton
      variant="danger"
      label={t("settings.delete")}
      title={t("settings.deleteQuestion")}
      description={t("settings.deleteWarning")}
    >
      {() => (
        <Form submitLabel={t("settings.deleteConfirm")} variant="danger" onSubmit={submit}>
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
