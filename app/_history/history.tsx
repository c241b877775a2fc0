import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GameList } from "../_games/game-link";
import { buttonClass } from "../_ui/button";
import { PageTitle } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { Notice } from "../_ui/notice";
import { type Filter, historyPath, isFiltered } from "./address";
import type { HistoryPage } from "./documents";
import { Filters } from "./filters";
import type { LoadedHistory } from "./load";
import { Row } from "./row";

function Pages({ filter, pageInfo }: { filter: Filter; pageInfo: HistoryPage["pageInfo"] }): ReactNode {
  const t = useTranslations("history");
  const before = pageInfo.hasPreviousPage && pageInfo.startCursor;
  const after = pageInfo.hasNextPage && pageInfo.endCursor;
  if (!before && !after) return null;
  return (
    <nav aria-label={t("pages")} className="flex gap-3">
      {before && (
        <Link href={historyPath(filter, { before })} rel="prev" prefetch={false} className={buttonClass()}>
          {t("newer")}
        </Link>
      )}
      {after && (
        <Link href={historyPath(filter, { after })} rel="next" prefetch={false} className={`${buttonClass()} ml-auto`}>
          {t("older")}
        </Link>
      )}
    </nav>
  );
}

function NoMatch({ filter: { from, to } }: { filter: Filter }): ReactNode {
  const t = useTranslations("history");
  return (
    <div className="grid justify-items-center gap-2 px-4 py-10 text-center">
      <Icon name="spyglass" className="size-12 text-muted" />
      <h2 className="font-display text-xl font-bold">{t("noMatchTitle")}</h2>
      <p className="text-muted">{t(to && from > to ? "backwards" : "noMatchText")}</p>
    </div>
  );
}

export function History(props: LoadedHistory & { filter: Filter; viewerId: string }): ReactNode {
  const { page, opponents, hasOnlyCancelled, filter, viewerId } = props;
  const t = useTranslations("history");
  return (
    <div className="grid grid-cols-1 gap-4 sm:gap-6">
      <PageTitle title={t("title")}>
        <Link href={`/players/${viewerId}`} prefetch={false} className={`${buttonClass()} px-3! text-sm`}>
          <Icon name="podium-winner" className="max-sm:hidden" />
          {t("ownProfile")}
        </Link>
      </PageTitle>
      {page.nodes.length === 0 && !isFiltered(filter) ? (
        <Notice icon="open-book" hue={268} heading="h2" title={t("emptyTitle")} text={t("emptyText")}>
          {hasOnlyCancelled ? (
            <Link href={historyPath({ result: "cancelled" })} className={buttonClass()}>
              {t("seeCancelled")}
            </Link>
          ) : null}
        </Notice>
      ) : (
        <Filters filter={filter} opponents={opponents}>
          <p role="status" className="sr-only">
            {t("shown", { count: page.nodes.length })}
          </p>
          {page.nodes.length === 0 ? (
            <NoMatch filter={filter} />
          ) : (
            <GameList>
              {page.nodes.map((game) => (
                <Row key={game.id} game={game} />
              ))}
            </GameList>
          )}
          <Pages filter={filter} pageInfo={page.pageInfo} />
        </Filters>
      )}
    </div>
  );
}
