import type { ReactNode } from "react";
import { AccountPage, type AccountPageProps } from "../../_accounts/account-page";
import { titled } from "../../_shell/title";

export const generateMetadata = titled("account.signIn");

export default function SignInPage({ searchParams }: AccountPageProps): ReactNode {
  return <AccountPage action="signIn" searchParams={searchParams} />;
}
