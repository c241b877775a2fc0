"use client";

import { useEffect, useRef } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { isNews, useNotifications } from "./use-notifications";

const SetPresence = graphql(`
  mutation SetPresence($gameId: ID!, $isHere: Boolean!) { setPresence(gameId: $gameId, isHere: $isHere) }
`);

const REPEAT_MS = 30_000;
/** A table that nobody has touched for this long is only an open tab. */
const IDLE_MS = 60_000;
const SIGNS_OF_USE = ["pointerdown", "pointermove", "keydown", "wheel", "focus", "visibilitychange"];

/** Tells the server while the player is really at this table, so that their mail and push can wait. */
export function Presence({ gameId }: { gameId: string }): null {
  const client = useClient();
  const repeat = useRef<() => void>(undefined);

  useEffect(() => {
    const mounted = new AbortController();
    let usedAt = Date.now();
    let wasHere = false;
    function say(isHere: boolean): void {
      if (!isHere && !wasHere) return;
      wasHere = isHere;
      // The request outlives a page that is closing. If it is lost, the server soon stops counting on the last one.
      void client.mutation(SetPresence, { gameId, isHere }, { fetchOptions: { keepalive: true } }).toPromise();
    }
    const report = (): void => say(!document.hidden && Date.now() - usedAt < IDLE_MS);
    function onUse(): void {
      usedAt = Date.now();
      if (wasHere === document.hidden) report();
    }
    const options = { signal: mounted.signal, passive: true, capture: true };
    for (const event of SIGNS_OF_USE) addEventListener(event, onUse, options);
    addEventListener("pagehide", () => say(false), options);
    const timer = setInterval(report, REPEAT_MS);
    repeat.current = report;
    report();
    return () => {
      mounted.abort();
      clearInterval(timer);
      say(false);
    };
  }, [client, gameId]);

  // Being here is what reads news such as the end of this game, so it is said again when some comes.
  const news = useNotifications()?.find((each) => isNews(each) && each.game?.id === gameId)?.id;
  useEffect(() => {
    if (news) repeat.current?.();
  }, [news]);
  return null;
}
