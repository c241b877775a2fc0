import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { requireViewer } from "../../../_accounts/viewer";
import { find } from "../../../_api/server";
import { ProfileQuery } from "../../../_profile/documents";
import { ProfileView } from "../../../_profile/profile";
import { Notice } from "../../../_ui/notice";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("profile"))("title") };
}

export default async function PlayerPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireViewer(`/players/${id}`);
  const found = await find(ProfileQuery, { playerId: id });
  if (found) return <ProfileView profile={found.profile} />;
  const t = await getTranslations("profile");
  return <Notice icon="hooded-figure" hue={200} title={t("missingTitle")} text={t("missingText")} />;
}
