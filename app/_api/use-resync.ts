import { useEffect, useEffectEvent } from "react";
import { connection } from "./socket";

/** Coming back to a tab fires both `visibilitychange` and `focus`. */
const SAME_RETURN_MS = 500;

/** Runs `callback` whenever pushes may have been missed: when the socket reconnects, and when the player comes back. */
export function useResync(callback: () => void): void {
  const resync = useEffectEvent(callback);
  useEffect(() => {
    const mounted = new AbortController();
    const options = { signal: mounted.signal };
    let lastReturn = 0;
    const onReturn = (): void => {
      if (document.hidden || Date.now() - lastReturn < SAME_RETURN_MS) return;
      lastReturn = Date.now();
      resync();
    };
    connection.addEventListener("reconnect", () => resync(), options);
    window.addEventListener("focus", onReturn, options);
    document.addEventListener("visibilitychange", onReturn, options);
    return () => mounted.abort();
  }, []);
}
