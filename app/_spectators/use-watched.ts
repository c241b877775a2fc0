import { useCallback, useMemo } from "react";
import { useClient } from "urql";
import { useLive } from "../_api/use-live";
import { type LoadLog, useGrowingLog } from "../_table/live/use-log";
import { type Arrival, type Newest, useNewest } from "../_table/live/use-newest";
import type { Log } from "../_table/types";
import { EarlierWatchedLog, type Watched, WatchedChanged, WatchedQuery } from "./documents";

/** The game behind a spectator link, kept live. */
export function useWatched(code: string): Newest<Watched> {
  const client = useClient();
  const load = useCallback(async (): Promise<Arrival<Watched>> => {
    const { data, error } = await client.query(WatchedQuery, { code }).toPromise();
    return { game: data?.watchedGame, error };
  }, [client, code]);
  const { data, error } = useLive({ query: WatchedChanged, variables: { code } });
  return useNewest(load, { game: data?.watchedGameChanged, error });
}

export function useWatchedLog(code: string, game: Watched): Log {
  const client = useClient();
  const load = useCallback<LoadLog>(
    async (before) => (await client.query(EarlierWatchedLog, { code, before }).toPromise()).data?.watchedGame,
    [client, code],
  );
  const log = useGrowingLog(game, load);
  return useMemo(() => ({ ...log, replayPath: `/watch/${code}/replay` }), [log, code]);
}
