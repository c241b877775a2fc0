import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { graphql, type ResultOf } from "../_api/graphql";
import { GameLink, GameList } from "../_games/game-link";
import { buttonClass } from "../_ui/button";
import { PageTitle } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { Notice } from "../_ui/notice";
import { Day } from "../_ui/time";

export const HistoryQuery = graphql(`
  query History($after: String) {
    myGames(status: FINISHED, first: 10, after: $after) {
      nodes {
        id round endedAt
        seats { index name isYou isBot }
        winner { name isYou }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

type Page = ResultOf<typeof HistoryQuery>["myGames"];

function Result({ game: { winner, round } }: { game: Page["nodes"][number] }): ReactNode {
  const t = useTranslations("history");
  const result = winner ? (winner.isYou ? "youWon" : "otherWon") : "everybodyLost";
  return (
    <span className={winner?.isYou ? "font-semibold text-good" : undefined}>
      <Icon name={winner ? "laurel-crown" : "tombstone"} className="mr-1.5" />
      {t(result, { name: winner?.name ?? "", round: round ?? 0 })}
    </span>
  );
}

export function History({ page: { nodes, pageInfo }, isFirstPage }: { page: Page; isFirstPage: boolean }): ReactNode {
  const t = useTranslations("history");
  return (
    <div className="grid grid-cols-1 gap-6">
      <PageTitle title={t("title")} />
      {nodes.length === 0 ? (
        <Notice icon="open-book" hue={268} heading="h2" title={t("emptyTitle")} text={t("emptyText")} />
      ) : (
        <GameList>
          {nodes.map((game) => (
            <GameLink
              key={game.id}
              game={game}
              status={<Result game={game} />}
              detail={game.endedAt && <Day date={game.endedAt} />}
            />
          ))}
        </GameList>
      )}
      <div className="flex gap-3 empty:hidden">
        {!isFirstPage && (
          <Link href="/history" className={buttonClass()}>
            {t("newest")}
          </Link>
        )}
        {pageInfo.hasNextPage && (
          <Link
            href={{ pathname: "/history", query: { after: pageInfo.endCursor } }}
            rel="next"
            className={`${buttonClass()} ml-auto`}
          >
            {t("older")}
          </Link>
        )}
      </div>
    </div>
  );
}
