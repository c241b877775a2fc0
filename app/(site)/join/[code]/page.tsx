import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { getViewer } from "../../../_accounts/viewer";
import { Invitation } from "../../../_invite/invitation";
import { getInvite, inviteState } from "../../../_invite/invite";
import { previewCard } from "../../../_invite/preview";

interface JoinPageProps {
  params: Promise<{ code: string }>;
}

/** This is what a chat app shows under the link. */
export async function generateMetadata({ params }: JoinPageProps): Promise<Metadata> {
  const [t, { code }] = await Promise.all([getTranslations("invite"), params]);
  const invite = await getInvite(code);
  if (!invite) return previewCard("/", t("unknown.title"), t("unknown.text"));
  const [state, values] = [inviteState(invite), { host: invite.hostName, seats: invite.seatCount }];
  const description = state === "open" ? t("preview") : t(`${state}.text`, values);
  return previewCard(`/join/${code}`, t(`${state}.title`, values), description);
}

export default async function JoinPage({ params }: JoinPageProps): Promise<ReactNode> {
  const { code } = await params;
  const [invite, viewer] = await Promise.all([getInvite(code), getViewer()]);
  if (invite?.gameId) redirect(`/games/${invite.gameId}`);
  return <Invitation code={code} invite={invite} signedIn={viewer !== null} />;
}
