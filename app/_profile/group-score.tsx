"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFetched } from "../_api/use-fetched";
import { Section } from "../_ui/headings";
import { GroupScoreQuery } from "./documents";
import { Standings } from "./standings";

/** The running score of the people in a game. A game against bots alone has none. */
export function GroupScore({ gameId }: { gameId: string }): ReactNode {
  const t = useTranslations("profile");
  const [{ data }] = useFetched({ query: GroupScoreQuery, variables: { gameId } });
  const group = data?.game?.groupScore;
  if (!group) return null;
  return (
    <Section title={t("runningScore")}>
      <Standings group={group} />
    </Section>
  );
}
