import type { ReactNode } from "react";
import { AccountPage, type AccountPageProps } from "../../_accounts/account-page";
import { titled } from "../../_shell/title";

export const generateMetadata = titled("account.signUp");

export default function SignUpPage({ searchParams }: AccountPageProps): ReactNode {
  return <AccountPage action="signUp" searchParams={searchParams} />;
}
