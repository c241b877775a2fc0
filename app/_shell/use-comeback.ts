import { useEffect, useState } from "react";

const ASK_EVERY_MS = 2_000;

/** Whether the site is away. Once it has been, the page loads afresh as soon as it is back. */
export function useComeback(): boolean {
  const [isAway, setAway] = useState(false);
  useEffect(() => {
    let isMounted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(wasAway: boolean): Promise<void> {
      const reply = await fetch("/healthz").catch(() => null);
      if (!isMounted) return;
      if (!reply?.ok) {
        setAway(true);
        timer = setTimeout(ask, ASK_EVERY_MS, true);
      } else if (wasAway) location.reload();
    }
    ask(false);
    return () => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, []);
  return isAway;
}
