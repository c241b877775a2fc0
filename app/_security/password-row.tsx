"use client";

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { buttonClass } from "../_ui/button";
import { Form } from "../_ui/form";
import { DetailRow } from "./detail-row";
import { ChangePassword } from "./documents";
import { CurrentPassword, NewPassword, Username } from "./password-fields";
import { useChange } from "./use-change";

const MASK = "•".repeat(8);

export function PasswordRow({ email }: { email: string }): ReactNode {
  const t = useTranslations("security.password");
  const client = useClient();
  const settle = useChange();
  return (
    <DetailRow detail="password" value={<span aria-hidden>{MASK}</span>}>
      {(onDone) => (
        <div className="grid grid-cols-1 gap-2">
          <Form
            submitLabel={t("save")}
            onSubmit={async (typed) => {
              const input = { currentPassword: typed("currentPassword"), newPassword: typed("newPassword") };
              return settle(await client.mutation(ChangePassword, input), onDone);
            }}
          >
            {(errorOf) => (
              <>
                <Username email={email} />
                <CurrentPassword error={errorOf("currentPassword")} />
                <NewPassword name="newPassword" error={errorOf("newPassword")} />
              </>
            )}
          </Form>
          <Link href="/forgot-password" prefetch={false} className={`${buttonClass("ghost")} text-sm`}>
            {t("forgot")}
          </Link>
        </div>
      )}
    </DetailRow>
  );
}
