import { useCallback, useEffect, useState } from "react";
import { useClient } from "urql";
import { errorCode } from "../../_api/errors";
import { useLive } from "../../_api/use-live";
import { useResync } from "../../_api/use-resync";
import type { Game } from "../types";
import { GameChanged, GameQuery } from "./documents";

export interface LiveGame {
  game: Game | null;
  /** Why the last fetch brought no game: it is not the viewer's any more, or the server was not reached. */
  problem: "gone" | "loadFailed" | null;
  accept: (game: Game) => void;
  refresh: () => void;
}

/** The newest view of a game. Pushes, fetches and replies to moves can overtake each other, so versions decide. */
export function useGame(id: string): LiveGame {
  const client = useClient();
  const [game, setGame] = useState<Game | null>(null);
  const [problem, setProblem] = useState<LiveGame["problem"]>(null);

  const accept = useCallback((next: Game): void => {
    setProblem(null);
    setGame((held) => (held && held.version > next.version ? held : next));
  }, []);

  const refresh = useCallback(async (): Promise<void> => {
    const { data, error } = await client.query(GameQuery, { id }).toPromise();
    const code = errorCode(error);
    if (data?.game) accept(data.game);
    else setProblem(error && (!code || code === "RATE_LIMITED") ? "loadFailed" : "gone");
  }, [client, id, accept]);

  const { data, error } = useLive({ query: GameChanged, variables: { id } });
  const refused = errorCode(error) !== undefined;
  useEffect(() => {
    if (data) accept(data.gameChanged);
  }, [data, accept]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a refused subscription is a reason to look again
  useEffect(() => void refresh(), [refresh, refused]);
  useResync(refresh);

  return { game, problem, accept, refresh };
}
