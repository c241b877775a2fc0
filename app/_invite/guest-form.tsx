"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "../_ui/field";
import { Form } from "../_ui/form";
import { useGuestJoin } from "./use-guest-join";

/** At a table that is no longer open, it shows only to finish a join: the last seat may be this visitor's own. */
export function GuestForm({ code, isOpen }: { code: string; isOpen: boolean }): ReactNode {
  const t = useTranslations("invite");
  const { unfinished, join } = useGuestJoin(code);
  const isNew = unfinished === undefined;
  if (isNew && !isOpen) return null;
  return (
    <Form submitLabel={t(isNew ? "join" : "finish")} onSubmit={(typed) => join(typed("name"))}>
      {(errorOf) =>
        isNew ? (
          <Field
            name="name"
            label={t("nickname")}
            hint={t("nicknameHint")}
            autoComplete="nickname"
            enterKeyHint="go"
            error={errorOf("name")}
          />
        ) : (
          <p className="rounded-xl bg-raised p-3 text-sm wrap-anywhere">{t("unfinished", { name: unfinished })}</p>
        )
      }
    </Form>
  );
}
