import { useCallback, useEffect, useRef, useState } from "react";
import { useClient } from "urql";
import { useResync } from "../_api/use-resync";
import { useNotifications } from "../_notifications/use-notifications";
import { type CurrentGame, CurrentGamesQuery, loadCurrentGames } from "./current-games";

/** The viewer's own turns are pushed. Other people's moves and arrivals only need to be roughly fresh. */
const REFRESH_MS = 20_000;

export function useCurrentGames(initial: CurrentGame[]): CurrentGame[] {
  const client = useClient();
  const notifications = useNotifications();
  const [games, setGames] = useState(initial);
  const queue = useRef(Promise.resolve());

  // One at a time: urql would answer a second request with the reply already on its way, which may predate the news.
  const refresh = useCallback((): void => {
    queue.current = queue.current
      .then(() =>
        loadCurrentGames(async (variables) => {
          const { data, error } = await client.query(CurrentGamesQuery, variables);
          if (!data) throw error;
          return data;
        }),
      )
      // On a failure the last list stays, and the page's banner says if the connection is lost.
      .then(setGames, () => undefined);
  }, [client]);

  useResync(refresh);
  useEffect(() => {
    if (notifications) refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [notifications, refresh]);
  return games;
}
