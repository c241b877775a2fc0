import { useCallback, useEffect } from "react";
import { useClient } from "urql";
import { useLive } from "../../_api/use-live";
import type { Game } from "../types";
import { showing } from "./by-socket";
import { GameChanged, GameQuery } from "./documents";
import { withEarlierLines } from "./log-runs";
import { type Arrival, type Newest, useNewest } from "./use-newest";

export type LiveGame = Newest<Game>;

/** One of the viewer's games, kept live. */
export function useGame(id: string): LiveGame {
  const client = useClient();
  const load = useCallback(async (): Promise<Arrival<Game>> => {
    const { data, error } = await client.query(GameQuery, { id }).toPromise();
    return { game: data?.game, error };
  }, [client, id]);
  const { data, error } = useLive({ query: GameChanged, variables: { id } }, (held, { gameChanged }) => ({
    gameChanged: withEarlierLines(held?.gameChanged, gameChanged),
  }));
  const live = useNewest(load, { game: data?.gameChanged, error });
  const version = live.game?.version;
  useEffect(() => (version === undefined ? undefined : showing(id, version)), [id, version]);
  return live;
}
