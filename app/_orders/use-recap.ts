import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { useClient } from "urql";
import { useOnline } from "../_api/use-online";
import { useResync } from "../_api/use-resync";
import type { Game } from "../_table/types";
import { MarkSeen, RecapQuery } from "./documents";
import type { Recap } from "./types";

/** A glance on the way to another tab is not seeing. */
const SEEN_AFTER_MS = 2_000;

function onVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/**
 * What mattered while the player was away. It is fetched when the table opens and whenever they come back to it, and
 * held until they dismiss it or move. What happens before their eyes is marked as seen, and makes no recap.
 */
export function useRecap({ id, logLength }: Game): { recap: Recap | null; dismiss: () => void } {
  const client = useClient();
  const isOnline = useOnline();
  const isVisible = useSyncExternalStore(onVisibility, () => !document.hidden);
  const [recap, setRecap] = useState<Recap | null>(null);
  // After a gap, nothing counts as seen until its recap is up.
  const [isCaughtUp, setCaughtUp] = useState(false);
  const isPresent = isVisible && isOnline;
  if (isCaughtUp && !isPresent) setCaughtUp(false);
  const shownUpTo = useRef(0);

  const load = useCallback(async (): Promise<void> => {
    const watched = shownUpTo.current;
    setCaughtUp(false);
    const game = (await client.query(RecapQuery, { id })).data?.game;
    if (!game) return;
    if (game.recap && game.recap.upTo > watched) setRecap(game.recap);
    setCaughtUp(true);
  }, [client, id]);
  useEffect(() => {
    if (isPresent) load();
  }, [isPresent, load]);
  useResync(load);

  const markSeen = useCallback((upTo: number) => client.mutation(MarkSeen, { id, upTo }).toPromise(), [client, id]);
  useEffect(() => {
    if (!isCaughtUp) return;
    shownUpTo.current = logLength;
    const timer = setTimeout(markSeen, SEEN_AFTER_MS, logLength);
    return () => clearTimeout(timer);
  }, [isCaughtUp, logLength, markSeen]);

  function dismiss(): void {
    if (recap) markSeen(recap.upTo);
    setRecap(null);
  }

  return { recap, dismiss };
}
