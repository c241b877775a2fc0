import { useLocale } from "next-intl";
import { useEffect, useRef } from "react";

/** Safari throws when the address changes more than 100 times in 30 seconds. */
const GAP_MS = 350;

/** Keeps the address on the moment shown, without adding to the browser's history. */
export function useAddress(path: string): void {
  const written = useRef(0);
  const locale = useLocale();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of language puts back the address first opened
  useEffect(() => {
    function write(): void {
      written.current = Date.now();
      // With its own state handed back the router takes no notice, and so drops no navigation that is under way.
      if (location.pathname.endsWith("/replay")) history.replaceState(history.state, "", path);
    }
    const timer = setTimeout(write, Math.max(written.current + GAP_MS - Date.now(), 0));
    return () => clearTimeout(timer);
  }, [path, locale]);
}
