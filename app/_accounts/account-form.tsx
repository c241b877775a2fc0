"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import { JoinGame } from "../_invite/documents";
import { Field } from "../_ui/field";
import { type Failure, Form } from "../_ui/form";
import { reloadAt, startSession } from "./session";

const SignUp = graphql(`
  mutation SignUp($input: SignUpInput!) {
    signUp(input: $input) { id }
  }
`);

export type AccountAction = "signIn" | "signUp";

interface AccountFormProps {
  action: AccountAction;
  /** A path on this site. */
  next: string;
  /** The invitation that the player came to accept. */
  inviteCode?: string;
}

export function AccountForm({ action, next, inviteCode }: AccountFormProps): ReactNode {
  const t = useTranslations();
  const client = useClient();
  const failureOf = useFailure();
  // If the connection drops between signing up and signing in, the second try must not find its own email taken.
  const registered = useRef<string>(undefined);
  const isNew = action === "signUp";

  async function submit(typed: (field: string) => string): Promise<Failure | undefined> {
    const [name, email, password] = [typed("name"), typed("email"), typed("password")];
    if (isNew && registered.current !== email) {
      const failure = failureOf(await client.mutation(SignUp, { input: { name, email, password } }));
      if (failure) return failure;
      registered.current = email;
    }
    const outcome = await startSession(email, password);
    if (outcome !== "signedIn") {
      return { message: t(`errors.${outcome}`), field: outcome === "wrongPassword" ? "password" : undefined };
    }
    // If this is refused, the invite page that comes next says why.
    if (inviteCode) await client.mutation(JoinGame, { code: inviteCode });
    return reloadAt(next);
  }

  return (
    <Form submitLabel={t(inviteCode ? `account.${action}AndJoin` : `account.${action}`)} onSubmit={submit}>
      {(errorOf) => (
        <>
          {isNew && (
            <Field
              name="name"
              label={t("account.name")}
              hint={t("account.nameHint")}
              autoComplete="nickname"
              error={errorOf("name")}
            />
          )}
          <Field
            name="email"
            type="email"
            label={t("account.email")}
            autoComplete="username"
            error={errorOf("email")}
          />
          <Field
            name="password"
            type="password"
            label={t("account.password")}
            hint={isNew ? t("account.passwordHint") : undefined}
            autoComplete={isNew ? "new-password" : "current-password"}
            error={errorOf("password")}
          />
        </>
      )}
    </Form>
  );
}
