import type { Metadata } from "next";
import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { accountPath, returnPath } from "../../../_accounts/return-path";
import { getViewer } from "../../../_accounts/viewer";
import { find } from "../../../_api/server";
import { ContinueButton } from "../../../_guests/continue-button";
import { ContinueAsQuery } from "../../../_guests/documents";
import { GuestWarning } from "../../../_guests/guest-warning";
import { buttonClass } from "../../../_ui/button";
import { Notice } from "../../../_ui/notice";

interface ContinuePageProps {
  params: Promise<{ token: string }>;
  searchParams: Promise<{ next?: string | string[] }>;
}

/** It names nobody, since a chat app shows it to whoever sees the link. */
export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("account.continue"))("title"), robots: { index: false } };
}

/** Loading it uses nothing up: only the button does. */
export default async function ContinuePage({ params, searchParams }: ContinuePageProps): Promise<ReactNode> {
  const [{ token }, next] = [await params, returnPath((await searchParams).next)];
  const [found, viewer] = await Promise.all([find(ContinueAsQuery, { token }), getViewer()]);
  const t = await getTranslations("account.continue");
  const owner = found?.continueAs;
  const goOn = viewer && (
    <Link href={owner && !owner.isYou ? "/" : next} className={`${buttonClass()} wrap-anywhere`}>
      {t("stay", { name: viewer.name })}
    </Link>
  );

  if (!owner) {
    return (
      <Notice icon="sands-of-time" hue={200} title={t("dead.title")} text={t("dead.text")}>
        {goOn ?? (
          <Link href={accountPath("/sign-in", next)} className={buttonClass()}>
            {t("dead.signIn")}
          </Link>
        )}
      </Notice>
    );
  }
  const { name, isYou } = owner;
  const state = isYou ? "same" : "ask";
  return (
    <Notice icon="magic-portal" hue={268} title={t(`${state}.title`, { name })} text={t(`${state}.text`)}>
      {!isYou && viewer?.isGuest && <GuestWarning name={viewer.name} />}
      {!isYou && viewer && !viewer.isGuest && (
        <p className="text-sm wrap-anywhere">{t("replaces", { name: viewer.name })}</p>
      )}
      {!isYou && <ContinueButton token={token} next={next} isRisky={viewer?.isGuest ?? false} />}
      {goOn}
    </Notice>
  );
}
