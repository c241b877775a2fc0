"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactElement, useEffect, useState } from "react";
import { errorCode } from "../_api/errors";
import { useFetched } from "../_api/use-fetched";
import { useResync } from "../_api/use-resync";
import { TableSkeleton } from "../_table/board/table-skeleton";
import { useCards } from "../_table/live/use-cards";
import { Absent } from "./absent";
import { gamePath, readAddress } from "./address";
import { GameOutline, type ReplayedGame, type Source, WatchedOutline } from "./documents";
import { ReplayTable } from "./replay-table";

interface Outlined {
  /** The last that came: a look that fails later must not take the replay away. */
  game: ReplayedGame | null;
  problem: "gone" | "failed" | null;
  reload: () => void;
}

function useOutline(source: Source, line: number): Outlined {
  const [id, code] = "id" in source ? [source.id, ""] : ["", source.code];
  const own = useFetched({ query: GameOutline, variables: { id, line }, pause: !id });
  const watched = useFetched({ query: WatchedOutline, variables: { code, line }, pause: !code });
  const [{ data, error }, reload] = id ? own : watched;
  // A running game gets longer.
  useResync(reload);
  const [game, setGame] = useState<ReplayedGame | null>(null);
  if (data?.game && data.game !== game) setGame(data.game);
  const refusal = errorCode(error);
  return { game, problem: refusal && refusal !== "RATE_LIMITED" ? "gone" : error ? "failed" : null, reload };
}

/** A game's replay, opened at the moment that the address names. */
export function Replay(props: Source): ReactElement {
  const search = useSearchParams();
  const [{ source, address }] = useState(() => ({ source: props, address: readAddress(search) }));
  const { game, problem, reload } = useOutline(source, address.line ?? -1);
  const { cards, failed, retry } = useCards(game?.cardSetId);

  const router = useRouter();
  const isUnstarted = game?.replay === null;
  useEffect(() => {
    if (isUnstarted) router.replace(gamePath(source));
  }, [isUnstarted, router, source]);

  if (problem === "gone") return <Absent source={source} onRetry={null} />;
  if (failed && !cards) return <Absent source={source} onRetry={retry} />;
  if (game?.replay)
    return <ReplayTable source={source} address={address} game={game} outline={game.replay} cards={cards} />;
  return problem ? <Absent source={source} onRetry={reload} /> : <TableSkeleton />;
}
