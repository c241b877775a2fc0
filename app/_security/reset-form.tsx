"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useClient } from "urql";
import { reloadAt } from "../_accounts/leaving";
import { startSession } from "../_accounts/session";
import { useFailure } from "../_api/use-failure";
import { type Failure, Form } from "../_ui/form";
import { ResetPassword } from "./documents";
import { NewPassword, Username } from "./password-fields";

export function ResetForm({ token, email }: { token: string; email: string }): ReactNode {
  const t = useTranslations("security.reset");
  const client = useClient();
  const failureOf = useFailure();
  // If the connection drops between saving and signing in, the second try must not find its own link spent.
  const saved = useRef<string>(undefined);

  async function submit(typed: (field: string) => string): Promise<Failure | undefined> {
    const password = typed("password");
    if (saved.current !== password) {
      const failure = failureOf(await client.mutation(ResetPassword, { token, password }));
      if (failure) return failure;
      saved.current = password;
    }
    return (await startSession(email, password)) === "signedIn" ? reloadAt("/") : { message: t("savedNotSignedIn") };
  }

  return (
    <Form submitLabel={t("save")} onSubmit={submit}>
      {(errorOf) => (
        <>
          <Username email={email} />
          <NewPassword name="password" error={errorOf("password")} />
        </>
      )}
    </Form>
  );
}
