import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useOfflineNotice } from "../_api/use-online";
import { useServerTime } from "../_clocks/server-time";
import { TableView } from "../_table/table-view";
import type { Card, Table } from "../_table/types";
import { buttonClass } from "../_ui/button";
import { Icon } from "../_ui/icon";
import type { Watched } from "./documents";
import { SPECTATOR_ICON } from "./icon";
import { SeatLink } from "./seat-link";
import { useWatchedLog } from "./use-watched";
import { WatchMenu } from "./watch-menu";

function Watching({ game: { id, isPlayer, isUnattended } }: { game: Watched }): ReactNode {
  const t = useTranslations("spectators.page");
  const offline = useOfflineNotice(useTranslations("table")("offline"));
  return (
    <div role="status">
      {offline && <p className="bg-danger px-3 py-1.5 text-center font-semibold text-[13px] text-page">{offline}</p>}
      <div className="flex flex-wrap items-center gap-2 border-b bg-raised px-3 py-1.5 text-xs lg:py-2.5 lg:*:[a]:grow">
        <Icon name={SPECTATOR_ICON} className="size-5 text-brand" />
        <p className="flex min-w-0 flex-[1_1_9rem] flex-wrap gap-x-2 text-muted lg:basis-4/5">
          <b className="font-semibold text-text">{t(isPlayer ? "yours" : "watching")}</b>
          {t(isUnattended ? "unattended" : isPlayer ? "asOthers" : "publicOnly")}
        </p>
        {isPlayer && <SeatLink gameId={id} />}
      </div>
    </div>
  );
}

interface WatchedTableProps {
  code: string;
  game: Watched;
  table: Table;
  cards: ReadonlyMap<string, Card>;
}

export function WatchedTable({ code, game, table, cards }: WatchedTableProps): ReactNode {
  const log = useWatchedLog(code, game);
  const replay = { href: `/watch/${code}/replay`, label: useTranslations("spectators.page")("replay") };
  useServerTime(game.serverTime);
  return (
    <TableView
      table={table}
      seats={game.seats}
      cards={cards}
      log={log}
      waitingOn={game.waitingOn.map(({ index }) => index)}
      result={game.status === "PLAYING" ? null : { winner: game.winner?.index ?? null }}
      asking={null}
      halt={game.isPaused ? "paused" : null}
      endActions={
        <Link href={replay.href} prefetch={false} className={buttonClass("primary")}>
          {replay.label}
        </Link>
      }
      tools={<WatchMenu cardSetId={game.cardSetId} link={replay} />}
      notices={<Watching game={game} />}
    />
  );
}
