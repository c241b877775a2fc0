import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SignOutButton } from "../_accounts/account-actions";
import type { Viewer } from "../_accounts/viewer";
import { ContinueElsewhere } from "../_guests/continue-elsewhere";
import { KeepAccount } from "../_guests/keep-account";
import { OwnData } from "../_own-data/own-data";
import { Avatar } from "../_ui/avatar";
import { Section } from "../_ui/headings";
import { ApiTokens } from "./api-tokens";
import { EmailRow } from "./email-row";
import { NameRow } from "./name-row";
import { PasswordRow } from "./password-row";
import { SignOutEverywhereSection } from "./sign-out-everywhere";

/** From what is wanted most often to what cannot be undone. */
export function AccountSettings({ viewer: { id, name, email, isGuest } }: { viewer: Viewer }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Section title={t("settings.parts.account")} className="panel p-5">
        <div className="grid grid-cols-1 items-center gap-x-3 gap-y-1 sm:grid-cols-[minmax(0,1fr)_10rem]">
          <div className="flex items-start gap-3">
            <Avatar seat={0} name={name} className="mt-1 size-11 text-lg" />
            <div className="grid min-w-0 justify-items-start">
              <p className="wrap-anywhere">{t("settings.signedInAs", { name })}</p>
              <Link href={`/players/${id}`} prefetch={false} className="link -mt-2 flex min-h-11 items-center text-sm">
                {t("security.profile")}
              </Link>
            </div>
          </div>
          <SignOutButton guestName={isGuest ? name : undefined} />
        </div>
        <NameRow name={name} />
        {email && <EmailRow email={email} />}
        {email && <PasswordRow email={email} />}
      </Section>
      {isGuest && <KeepAccount />}
      <ContinueElsewhere />
      {!isGuest && <SignOutEverywhereSection />}
      {!isGuest && <ApiTokens />}
      <OwnData isGuest={isGuest} />
    </>
  );
}
