import { useEffect, useLayoutEffect, useReducer } from "react";

const corrections = new EventTarget();
let latestReply = 0;
let aheadMs = 0;

/** Sets the page's time by a reply that has just arrived, since the device's own clock may be wrong. */
export function useServerTime(serverTime: string): void {
  useLayoutEffect(() => {
    const time = Date.parse(serverTime);
    if (time <= latestReply) return;
    latestReply = time;
    aheadMs = time - Date.now();
    corrections.dispatchEvent(new Event("change"));
  }, [serverTime]);
}

/** The server's time in milliseconds. The caller is drawn again each second, so keep it small. */
export function useServerNow(): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, 1000);
    corrections.addEventListener("change", redraw);
    // The first correction comes between this caller's first drawing and now.
    redraw();
    return () => {
      clearInterval(timer);
      corrections.removeEventListener("change", redraw);
    };
  }, []);
  return Date.now() + aheadMs;
}
