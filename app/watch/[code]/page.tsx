import type { Metadata } from "next";
import { getFormatter, getTranslations } from "next-intl/server";
import { cache, type ReactNode } from "react";
import { graphql } from "../../_api/graphql";
import { find } from "../../_api/server";
import { LinkOff } from "../../_spectators/link-off";
import { Watch } from "../../_spectators/watch";

interface WatchPageProps {
  params: Promise<{ code: string }>;
}

const PlayersQuery = graphql("query WatchedPlayers($code: String!) { watchedGame(code: $code) { seats { name } } }");

/** Undefined if the link leads nowhere. */
const playersAt = cache(async (code: string): Promise<string[] | undefined> => {
  return (await find(PlayersQuery, { code }))?.watchedGame?.seats.map(({ name }) => name);
});

/** This is also what a chat app shows under the link. */
export async function generateMetadata({ params }: WatchPageProps): Promise<Metadata> {
  const [t, format, players] = await Promise.all([getTranslations(), getFormatter(), playersAt((await params).code)]);
  if (!players) return { title: t("spectators.off.title") };
  const title = t("spectators.page.title", { names: format.list(players) });
  return {
    // Next's title template would expand a "$&" in a name.
    title: { absolute: `${title} · ${t("site.name")}` },
    openGraph: { title, description: t("spectators.page.description"), siteName: t("site.name") },
  };
}

export default async function WatchPage({ params }: WatchPageProps): Promise<ReactNode> {
  const { code } = await params;
  return (await playersAt(code)) ? <Watch code={code} /> : <LinkOff />;
}
