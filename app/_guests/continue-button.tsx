"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { reloadAt } from "../_accounts/leaving";
import { startSessionByLink } from "../_accounts/session";
import { useSignInFailure } from "../_accounts/session-failure";
import { type Failure, Form } from "../_ui/form";

interface ContinueButtonProps {
  token: string;
  next: string;
  /** Whether it costs a guest their account. */
  isRisky: boolean;
}

export function ContinueButton({ token, next, isRisky }: ContinueButtonProps): ReactNode {
  const t = useTranslations("account.continue");
  const router = useRouter();
  const failureOf = useSignInFailure();

  async function signIn(): Promise<Failure | undefined> {
    const outcome = await startSessionByLink(token);
    if (outcome === "signedIn") return reloadAt(next);
    // The page knows how to say what to do about it.
    if (outcome === "deadLink") router.refresh();
    return failureOf(outcome);
  }

  return <Form submitLabel={t(isRisky ? "anyway" : "go")} variant={isRisky ? "danger" : "primary"} onSubmit={signIn} />;
}
