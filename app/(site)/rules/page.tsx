import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { loadSamples } from "../../_rulebook/load-samples";
import { Rulebook } from "../../_rulebook/rulebook";
import { cardsIn } from "../../_rulebook/samples";
import { CardsProvider } from "../../_table/cards/provider";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("rulebook");
  return { title: t("title"), description: t("minute.goal") };
}

export default async function RulesPage(): Promise<ReactNode> {
  const samples = await loadSamples();
  return (
    <CardsProvider cards={cardsIn(samples)}>
      <Rulebook samples={samples} />
    </CardsProvider>
  );
}
