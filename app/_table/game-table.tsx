"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useOfflineNotice } from "../_api/use-online";
import { ChatButton } from "../_chat/chat-button";
import { TableMenu } from "../_clocks/table-menu";
import { TableNotice } from "../_clocks/table-notice";
import { RememberSeedHash } from "../_fairness/remember-seed-hash";
import { Bell } from "../_notifications/bell";
import { FirstChannel } from "../_notifications/first-channel";
import { NextGame } from "../_notifications/next-game";
import { Presence } from "../_notifications/presence";
import { RecapPanel } from "../_orders/recap";
import { orderParts } from "../_orders/table-parts";
import { OrdersContext, useOrdersState } from "../_orders/use-orders";
import { useRecap } from "../_orders/use-recap";
import { PageNews } from "../_ui/dialog";
import { NoTable } from "./board/no-table";
import { TableSkeleton } from "./board/table-skeleton";
import { EndActions } from "./ending/end-actions";
import { haltOf } from "./live/halt";
import { useCards } from "./live/use-cards";
import { type LiveGame, useGame } from "./live/use-game";
import { useLog } from "./live/use-log";
import { useMover } from "./live/use-mover";
import { GoalLine } from "./odds/goal-line";
import { TableView } from "./table-view";
import type { Card, Game, Mover, Table } from "./types";
import { useWide } from "./use-wide";

interface ConnectedProps {
  game: Game;
  table: Table;
  cards: ReadonlyMap<string, Card>;
  live: LiveGame;
}

function Connected({ game, table, cards, live }: ConnectedProps): ReactElement {
  const t = useTranslations("table");
  const log = useLog(game);
  const offline = useOfflineNotice(t("offline"));
  const isWide = useWide();
  const orders = useOrdersState(game, live);
  const { recap, dismiss } = useRecap(game);
  const { send, ...progress } = useMover(game, live);
  const mover: Mover = {
    ...progress,
    send(promptId, optionIds) {
      send(promptId, optionIds);
      dismiss();
    },
  };
  const isPlaying = game.status === "PLAYING";
  const halt = haltOf(game);
  // Whoever has resigned only watches, like the others between their turns.
  const hasResigned = game.seats.some(({ isYou, cover }) => isYou && cover === "RESIGNED");
  const isAlone = game.seats.every(({ isYou, isBot, cover }) => isYou || (isBot && !cover));
  const hasOrders = isPlaying && !hasResigned;
  const prompt = halt ? null : game.prompt;
  const news = prompt && { id: prompt.id, text: prompt.question.parts.map(({ text }) => text).join("") };
  return (
    <OrdersContext value={orders}>
      <PageNews value={news}>
        <TableView
          table={table}
          seats={game.seats}
          cards={cards}
          log={{ ...log, replayPath: `/games/${game.id}/replay` }}
          waitingOn={game.waitingOn.map(({ index }) => index)}
          result={isPlaying ? null : { winner: game.winner?.index ?? null }}
          asking={prompt && { prompt, mover }}
          halt={hasResigned && !game.isPaused ? null : halt}
          recap={recap && <RecapPanel recap={recap} onDismiss={dismiss} />}
          goal={hasOrders && <GoalLine game={game} />}
          orders={hasOrders ? orderParts(orders, isWide) : undefined}
          endActions={<EndActions game={game} />}
          tools={
            <>
              <NextGame gameId={game.id} />
              <ChatButton gameId={game.id} place="header" isAlone={isAlone} />
              <Bell />
              <TableMenu game={game} />
              <Presence gameId={game.id} />
              <RememberSeedHash gameId={game.id} />
            </>
          }
          notices={
            <>
              <div role="status">
                {offline && (
                  <p className="bg-danger px-3 py-1.5 text-center font-semibold text-[13px] text-page">{offline}</p>
                )}
                <TableNotice game={game} />
              </div>
              {hasOrders && <FirstChannel place="table" />}
            </>
          }
        />
      </PageNews>
    </OrdersContext>
  );
}

function LiveTable({ gameId }: { gameId: string }): ReactElement {
  const live = useGame(gameId);
  const { game } = live;
  const { cards, failed, retry } = useCards(game?.cardSetId);
  const gone = live.problem === "gone" || game?.table === null;
  if (!gone && game?.table && cards) return <Connected game={game} table={game.table} cards={cards} live={live} />;
  if (!gone && !live.problem && !failed) return <TableSkeleton />;
  return <NoTable onRetry={gone ? null : failed ? retry : live.refresh} />;
}

/** The table of a game that has started, kept live. */
export function GameTable({ gameId }: { gameId: string }): ReactElement {
  // What is held was rendered by the server for one game, in one language.
  return <LiveTable key={`${gameId} ${useLocale()}`} gameId={gameId} />;
}
