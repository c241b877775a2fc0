"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useClient } from "urql";
import { errorCode } from "../_api/errors";
import { graphql } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import { JoinGame } from "../_invite/documents";
import { Field } from "../_ui/field";
import { type Failure, Form } from "../_ui/form";
import { reloadAt } from "./leaving";
import { startSession } from "./session";
import { useSignInFailure } from "./session-failure";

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
  const router = useRouter();
  const [failureOf, signInFailureOf] = [useFailure(), useSignInFailure()];
  // If the connection drops between signing up and signing in, the second try must not find its own email taken.
  const registered = useRef<string>(undefined);
  const isNew = action === "signUp";

  async function submit(typed: (field: string) => string): Promise<Failure | undefined> {
    const [name, email, password] = [typed("name"), typed("email"), typed("password")];
    if (isNew && registered.current !== email) {
      const result = await client.mutation(SignUp, { input: { name, email, password, inviteCode } });
      // If the table has closed meanwhile, the page drops the invitation.
      if (inviteCode && errorCode(result.error)) router.refresh();
      if (result.error) return failureOf(result);
      registered.current = email;
    }
    const outcome = await startSession(email, password);
    if (outcome !== "signedIn") return signInFailureOf(outcome);
    // If this is refused, the invite page that comes next says why.
    if (inviteCode && !isNew) await client.mutation(JoinGame, { code: inviteCode });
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
          {!isNew && (
            <Link
              href="/forgot-password"
              className="link -my-2 flex min-h-11 items-center justify-self-start text-sm text-muted"
            >
              {t("account.forgot")}
            </Link>
          )}
        </>
      )}
    </Form>
  );
}
