import type { Metadata } from "next";
import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../../../_accounts/viewer";
import { query } from "../../../_api/server";
import { GuestWarning } from "../../../_guests/guest-warning";
import { ResetQuery } from "../../../_security/documents";
import { ResetCard } from "../../../_security/reset-card";
import { ResetForm } from "../../../_security/reset-form";
import { buttonClass } from "../../../_ui/button";
import { Notice } from "../../../_ui/notice";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("security.reset");
  // The address is a secret, so no Referer carries its path.
  return { title: t("title"), referrer: "strict-origin", robots: { index: false } };
}

export default async function ResetPasswordPage({
  params,
}: {
  params: Promise<{ token: string }>;
}): Promise<ReactNode> {
  const { token } = await params;
  const t = await getTranslations("security.reset");
  const [viewer, { passwordReset }] = await Promise.all([getViewer(), query(ResetQuery, { token })]);
  if (!passwordReset) {
    return (
      <Notice icon="direction-signs" hue={200} title={t("deadTitle")} text={t("dead")}>
        <Link href="/forgot-password" className={buttonClass("primary")}>
          {t("another")}
        </Link>
      </Notice>
    );
  }
  return (
    <ResetCard icon="padlock-open" title={t("title")}>
      <p className="-mt-3 font-semibold wrap-anywhere">{passwordReset.email}</p>
      <p className="text-sm text-muted">{t("about")}</p>
      {viewer?.isGuest && <GuestWarning name={viewer.name} />}
      <ResetForm token={token} email={passwordReset.email} />
    </ResetCard>
  );
}
