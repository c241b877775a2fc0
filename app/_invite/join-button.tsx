"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { errorCode } from "../_api/errors";
import { useFailure } from "../_api/use-failure";
import { type Failure, Form } from "../_ui/form";
import { JoinGame } from "./documents";

export function JoinButton({ code }: { code: string }): ReactNode {
  const t = useTranslations("invite");
  const router = useRouter();
  const client = useClient();
  const failureOf = useFailure();

  async function join(): Promise<Failure | undefined> {
    const result = await client.mutation(JoinGame, { code });
    if (result.data) router.replace(`/games/${result.data.joinGame.id}`);
    // The table has changed since this page was drawn, and the page knows how to say so.
    else if (errorCode(result.error)) router.refresh();
    return failureOf(result);
  }

  return <Form submitLabel={t("join")} onSubmit={join} />;
}
