import Link from "next/link";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { GuestWarning } from "../_guests/guest-warning";
import { getSite } from "../_guests/site";
import { getInvite, inviteCodeIn, inviteState } from "../_invite/invite";
import { Art } from "../_ui/art";
import { buttonClass } from "../_ui/button";
import { Notice } from "../_ui/notice";
import { type AccountAction, AccountForm } from "./account-form";
import { accountPath, returnPath } from "./return-path";
import { getViewer } from "./viewer";

export interface AccountPageProps {
  searchParams: Promise<{ next?: string | string[] }>;
}

export async function AccountPage({
  action,
  searchParams,
}: AccountPageProps & { action: AccountAction }): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  const viewer = await getViewer();
  if (viewer && !viewer.isGuest) redirect(next);
  // A guest may have an older account to sign in to. What they want of signing up is to keep this one.
  if (viewer && action === "signUp") redirect("/settings#account");
  const t = await getTranslations();
  const code = inviteCodeIn(next);
  const invite = code ? await getInvite(code) : null;
  const isInvited = invite !== null && inviteState(invite) === "open";
  if (action === "signUp" && !isInvited && (await getSite()).needsInvite) {
    return (
      <Notice icon="closed-doors" hue={215} title={t("account.inviteOnly.title")} text={t("account.inviteOnly.text")}>
        <Link href={accountPath("/sign-in", next)} className={buttonClass()}>
          {t("invite.haveAccount")}
        </Link>
      </Notice>
    );
  }
  const otherPage = accountPath(action === "signIn" ? "/sign-up" : "/sign-in", next);
  return (
    <div className="panel mx-auto grid max-w-md overflow-hidden md:max-w-3xl md:grid-cols-[2fr_3fr]">
      <Art
        icon={action === "signIn" ? "lighthouse" : "castle-ruins"}
        hue={action === "signIn" ? 268 : 215}
        className="max-md:h-20"
      />
      <div className="grid min-w-0 grid-cols-1 gap-5 p-5 sm:p-8">
        <div>
          <h1 className="font-display text-2xl font-bold">{t(`account.${action}Title`)}</h1>
          {isInvited && (
            <p className="mt-1 text-muted wrap-anywhere">{t("invite.open.title", { host: invite.hostName })}</p>
          )}
        </div>
        {viewer && <GuestWarning name={viewer.name} />}
        <AccountForm action={action} next={next} inviteCode={isInvited ? code : undefined} />
        <p className="text-center text-sm text-muted">
          {t.rich(`account.${action}Other`, {
            link: (text) => (
              <Link
                href={otherPage}
                className="link inline-flex min-h-11 min-w-11 items-center justify-center px-1 font-semibold text-text"
              >
                {text}
              </Link>
            ),
          })}
        </p>
        {action === "signIn" && !viewer && (
          <p className="-mt-3 text-center text-sm text-pretty text-muted">{t("invite.signedOutGuest")}</p>
        )}
      </div>
    </div>
  );
}
