import { useEffect, useRef, useState } from "react";
import type { Game } from "../_table/types";

/** A rival who answers within this time is at the table. */
const LIVELY_MS = 15_000;
const DELAY_MS = { person: 500, unknown: 2_500, lively: 6_000 };

/**
 * Whether the viewer's wait looks long enough to plan in. Bots answer at once, and so may people who are at the table:
 * an offer would then only flicker between two prompts. Once true, it stays so for the whole wait.
 */
export function useLull({ seats, waitingOn }: Game, isWaiting: boolean): boolean {
  const people = seats.filter(({ isYou, isBot }) => !isYou && !isBot).map(({ index }) => index);
  const waits = isWaiting && people.length > 0;
  const onPerson = waitingOn.some(({ index }) => people.includes(index));
  const [isLull, setLull] = useState(waits && onPerson);
  if (isLull && !waits) setLull(false);

  const wasLively = useRef(false);
  const personSince = useRef<number | null>(null);
  useEffect(() => {
    if (!waits) {
      if (personSince.current !== null) wasLively.current = Date.now() - personSince.current < LIVELY_MS;
      personSince.current = null;
      return;
    }
    if (onPerson) personSince.current ??= Date.now();
    const timer = setTimeout(setLull, DELAY_MS[wasLively.current ? "lively" : onPerson ? "person" : "unknown"], true);
    return () => clearTimeout(timer);
  }, [waits, onPerson]);

  return isLull && waits;
}
