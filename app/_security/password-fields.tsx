import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "../_ui/field";

export function CurrentPassword({ error }: { error: string | undefined }): ReactNode {
  const t = useTranslations("security.password");
  return (
    <Field name="currentPassword" type="password" label={t("current")} autoComplete="current-password" error={error} />
  );
}

export function NewPassword(props: { name: string; error: string | undefined }): ReactNode {
  const t = useTranslations();
  return (
    <Field
      type="password"
      label={t("security.password.new")}
      hint={t("account.passwordHint")}
      autoComplete="new-password"
      {...props}
    />
  );
}

/** Tells a password manager whose password to update. */
export function Username({ email }: { email: string }): ReactNode {
  return <input hidden readOnly autoComplete="username" value={email} />;
}
