"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { ConfirmButton } from "../_ui/confirm-button";
import { Section } from "../_ui/headings";
import { SignOutEverywhere } from "./documents";
import { useChange } from "./use-change";

export function SignOutEverywhereSection(): ReactNode {
  const t = useTranslations("security.everywhere");
  const client = useClient();
  const settle = useChange();
  const [isDone, setDone] = useState(false);
  return (
    <Section title={t("title")} className="panel p-5">
      <div className="grid grid-cols-1 items-center gap-3 lg:grid-cols-[minmax(0,1fr)_auto]">
        <p className="text-sm text-muted">{t("about")}</p>
        <ConfirmButton
          label={t("button")}
          title={t("question")}
          description={t("warning")}
          confirmLabel={t("button")}
          onClickCapture={() => setDone(false)}
          onConfirm={async () => settle(await client.mutation(SignOutEverywhere, {}), () => setDone(true))}
        />
      </div>
      <p role="status" className="text-sm text-good empty:-mt-3">
        {isDone && t("done")}
      </p>
    </Section>
  );
}
