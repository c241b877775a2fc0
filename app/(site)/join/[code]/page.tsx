import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../../../_accounts/viewer";
import { Invitation } from "../../../_invite/invitation";
import { getInvite, inviteState } from "../../../_invite/invite";

interface JoinPageProps {
  params: Promise<{ code: string }>;
}

/** This is what a chat app shows under the link. */
export async function generateMetadata({ params }: JoinPageProps): Promise<Metadata> {
  const t = await getTranslations();
  const invite = await getInvite((await params).code);
  const title = invite
    ? t(`invite.${inviteState(invite)}.title`, { host: invite.hostName })
    : t("invite.unknown.title");
  return {
    // Next fills its title template with String.replace, which would expand a "$&" in the host's name.
    title: { absolute: `${title} · ${t("site.name")}` },
    robots: { index: false },
    openGraph: { title, description: t("site.description"), siteName: t("site.name") },
  };
}

export default async function JoinPage({ params }: JoinPageProps): Promise<ReactNode> {
  const { code } = await params;
  const [invite, viewer] = await Promise.all([getInvite(code), getViewer()]);
  if (invite?.gameId) redirect(`/games/${invite.gameId}`);
  return <Invitation code={code} invite={invite} signedIn={viewer !== null} />;
}
