"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "../_ui/form";
import { endSession, reloadAt } from "./session";

export function SignOutButton(): ReactNode {
  const t = useTranslations();
  return (
    <Form
      submitLabel={t("settings.signOut")}
      variant="secondary"
      onSubmit={async () => ((await endSession()) ? reloadAt("/") : { message: t("errors.unreachable") })}
    />
  );
}
