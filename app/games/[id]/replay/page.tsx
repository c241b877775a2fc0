import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { requireViewer } from "../../../_accounts/viewer";
import { Replay } from "../../../_replay/replay";

interface PageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | string[]>>;
}

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("replay"))("title") };
}

export default async function ReplayPage({ params, searchParams }: PageProps): Promise<ReactNode> {
  const { id } = await params;
  // Signing in leads back to the same moment.
  const search = new URLSearchParams(Object.entries(await searchParams).map(([name, value]) => [name, `${value}`]));
  await requireViewer(`/games/${id}/replay?${search}`);
  return <Replay key={id} id={id} />;
}
