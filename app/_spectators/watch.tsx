"use client";

import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { NoTable } from "../_table/board/no-table";
import { TableSkeleton } from "../_table/board/table-skeleton";
import { useCards } from "../_table/live/use-cards";
import { LinkOff } from "./link-off";
import { useWatched } from "./use-watched";
import { WatchedLobby } from "./watched-lobby";
import { WatchedTable } from "./watched-table";

function LiveWatch({ code }: { code: string }): ReactNode {
  const { game, problem, refresh } = useWatched(code);
  const { cards, failed, retry } = useCards(game?.cardSetId);
  if (problem === "gone") return <LinkOff />;
  if (game && !game.table) return <WatchedLobby game={game} />;
  if (game?.table && cards) return <WatchedTable code={code} game={game} table={game.table} cards={cards} />;
  return problem || failed ? <NoTable onRetry={failed ? retry : refresh} /> : <TableSkeleton />;
}

/** A game as its spectators see it, from its lobby to its end, for as long as the link is on. */
export function Watch({ code }: { code: string }): ReactNode {
  // What is held was rendered by the server in one language.
  return <LiveWatch key={`${code} ${useLocale()}`} code={code} />;
}
