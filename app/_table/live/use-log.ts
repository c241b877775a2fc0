import { useCallback, useEffect, useMemo, useState } from "react";
import { useClient } from "urql";
import type { Game, Log } from "../types";
import { EarlierLog } from "./documents";
import { addPage, type Run } from "./log-runs";

/** Enough to fill the panel before the player asks for more. */
const FIRST_SCREEN = 40;

/** Some lines of a log, and how far the game had got when they were read. */
type Logged = Pick<Game, "status" | "log">;
export type LoadLog = (before: Run["cursor"]) => Promise<Logged | null | undefined>;

/** The log of one of the viewer's games. */
export function useLog(game: Game): Log {
  const client = useClient();
  const { id } = game;
  const load = useCallback<LoadLog>(
    async (before) => (await client.query(EarlierLog, { id, before }).toPromise()).data?.game,
    [client, id],
  );
  return useGrowingLog(game, load);
}

/** Each push brings only a log's tail: gaps are filled unasked, and older pages on request. */
export function useGrowingLog({ status, log: tail }: Logged, load: LoadLog): Log {
  const [held, setHeld] = useState(() => ({ status, tail, runs: addPage([], tail) }));
  // The end of the game shows its players its secrets, so the log is read afresh.
  if (held.tail !== tail) setHeld({ status, tail, runs: addPage(held.status === status ? held.runs : [], tail) });

  const loadBefore = useCallback(
    async (run: Run): Promise<void> => {
      const game = await load(run.cursor);
      if (!game) return;
      setHeld((now) => (now.status === game.status ? { ...now, runs: addPage(now.runs, game.log) } : now));
    },
    [load],
  );

  const { runs } = held;
  const newest = runs.at(-1);
  // Every push and refetch makes new runs, so a page that failed to load is asked for again.
  useEffect(() => {
    if (newest && newest.start > 0 && (runs.length > 1 || newest.entries.length < FIRST_SCREEN)) loadBefore(newest);
  }, [runs, newest, loadBefore]);

  return useMemo(
    () => ({
      entries: runs.flatMap(({ entries }) => entries),
      loadEarlier: newest && newest.start > 0 ? () => loadBefore(newest) : null,
    }),
    [runs, newest, loadBefore],
  );
}
