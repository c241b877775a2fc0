import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../../_accounts/viewer";
import { query } from "../../_api/server";
import { Command } from "../../_security/command";
import { CanResetByMail } from "../../_security/documents";
import { ForgotForm } from "../../_security/forgot-form";
import { ResetCard } from "../../_security/reset-card";
import { titled } from "../../_shell/title";
import { buttonClass } from "../../_ui/button";

export const generateMetadata = titled("security.forgot.title");

/** It serves somebody who is still signed in too, and cannot change a password that they do not know. */
export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const t = await getTranslations("security.forgot");
  const [viewer, { canResetByMail }] = await Promise.all([getViewer(), query(CanResetByMail, {})]);
  return (
    <ResetCard icon="key" title={t("title")}>
      {canResetByMail ? (
        <ForgotForm knownEmail={viewer?.email ?? ""} />
      ) : (
        <>
          <p>{t("noMail")}</p>
          <p className="text-sm text-muted">{t("forHost")}</p>
          <Command>{`${process.env.ANIMA_COMMAND} accounts reset-link EMAIL`}</Command>
        </>
      )}
      {!viewer && (
        <Link href="/sign-in" className={`${buttonClass("ghost")} text-sm`}>
          {t("back")}
        </Link>
      )}
    </ResetCard>
  );
}
