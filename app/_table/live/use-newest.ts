import { useCallback, useEffect, useRef, useState } from "react";
import type { CombinedError } from "urql";
import { errorCode } from "../../_api/errors";
import { useResync } from "../../_api/use-resync";

export interface Newest<View> {
  game: View | null;
  /** Why the last fetch brought no game: it is not the viewer's any more, or the server was not reached. */
  problem: "gone" | "loadFailed" | null;
  accept: (game: View) => void;
  refresh: () => void;
}

/** What a fetch or a push brought. */
export interface Arrival<View> {
  game: View | null | undefined;
  error: CombinedError | undefined;
}

/** The newest view of a game. Pushes, fetches and replies to moves can overtake each other, so versions decide. */
export function useNewest<View extends { version: number }>(
  load: () => Promise<Arrival<View>>,
  pushed: Arrival<View>,
): Newest<View> {
  const [game, setGame] = useState<View | null>(null);
  const [problem, setProblem] = useState<Newest<View>["problem"]>(null);
  const highest = useRef(0);

  const accept = useCallback((next: View): void => {
    setProblem(null);
    highest.current = Math.max(highest.current, next.version);
    setGame((held) => (held && held.version > next.version ? held : next));
  }, []);

  const refresh = useCallback(async (): Promise<void> => {
    const known = highest.current;
    const isBehind = ({ game }: Arrival<View>): boolean => (game?.version ?? known) < known;
    let arrival = await load();
    // It may have shared an earlier request. If a fresh one is behind too, the host has restored a backup.
    if (isBehind(arrival)) arrival = await load();
    if (isBehind(arrival)) return location.reload();
    const { game: fetched, error } = arrival;
    const code = errorCode(error);
    if (fetched) accept(fetched);
    else setProblem(error && (!code || code === "RATE_LIMITED") ? "loadFailed" : "gone");
  }, [load, accept]);

  const refused = errorCode(pushed.error) !== undefined;
  useEffect(() => {
    if (pushed.game) accept(pushed.game);
  }, [pushed.game, accept]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a refused subscription is a reason to look again
  useEffect(() => void refresh(), [refresh, refused]);
  useResync(refresh);

  return { game, problem, accept, refresh };
}
