"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { useChannels } from "../_notifications/channels/use-channels";
import { Field } from "../_ui/field";
import { Form } from "../_ui/form";
import { DetailRow } from "./detail-row";
import { ChangeEmail } from "./documents";
import { CurrentPassword } from "./password-fields";
import { useChange } from "./use-change";

export function EmailRow({ email }: { email: string }): ReactNode {
  const t = useTranslations("security.email");
  const client = useClient();
  const settle = useChange();
  const gameMail = useChannels()?.email;
  const reminder = gameMail?.isAvailable && gameMail.status !== "VERIFIED" && (
    <p className="text-muted">
      {t.rich("confirm", {
        link: (text) => (
          <a href="#notifications" data-inline className="link">
            {text}
          </a>
        ),
      })}
    </p>
  );
  return (
    <DetailRow detail="email" value={email} afterwards={reminder}>
      {(onDone) => (
        <Form
          submitLabel={t("save")}
          onSubmit={async (typed) => {
            const input = { email: typed("email"), currentPassword: typed("currentPassword") };
            return settle(await client.mutation(ChangeEmail, input), onDone);
          }}
        >
          {(errorOf) => (
            <>
              <Field name="email" type="email" label={t("new")} autoComplete="email" error={errorOf("email")} />
              <CurrentPassword error={errorOf("currentPassword")} />
            </>
          )}
        </Form>
      )}
    </DetailRow>
  );
}
