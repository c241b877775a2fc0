import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { requireViewer } from "../../../../_accounts/viewer";
import { find, query } from "../../../../_api/server";
import { SummaryQuery } from "../../../../_summary/documents";
import { GameSummary } from "../../../../_summary/game-summary";
import { namedCards } from "../../../../_summary/named-cards";
import { CardSetQuery } from "../../../../_table/cards/documents";
import { Notice } from "../../../../_ui/notice";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("summary"))("title") };
}

export default async function SummaryPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireViewer(`/games/${id}/summary`);
  const game = (await find(SummaryQuery, { id }))?.game;
  if (!game) {
    const t = await getTranslations("game");
    return <Notice icon="closed-doors" hue={200} title={t("missing.title")} text={t("missing.text")} />;
  }
  const { summary } = game;
  if (!summary) redirect(`/games/${game.id}`);
  const named = namedCards(summary);
  const { cardSet } = await query(CardSetQuery, { id: game.cardSetId });
  return <GameSummary game={{ ...game, summary }} cards={cardSet?.cards.filter((card) => named.has(card.id)) ?? []} />;
}
