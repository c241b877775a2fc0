"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import { Field } from "../_ui/field";
import { Form } from "../_ui/form";
import { DetailRow } from "./detail-row";
import { ChangeName } from "./documents";
import { useChange } from "./use-change";

export function NameRow({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const client = useClient();
  const settle = useChange();
  return (
    <DetailRow detail="name" value={name}>
      {(onDone) => (
        <Form
          submitLabel={t("security.name.save")}
          onSubmit={async (typed) => settle(await client.mutation(ChangeName, { name: typed("name") }), onDone)}
        >
          {(errorOf) => (
            <Field
              name="name"
              label={t("account.name")}
              autoComplete="nickname"
              defaultValue={name}
              error={errorOf("name")}
            />
          )}
        </Form>
      )}
    </DetailRow>
  );
}
