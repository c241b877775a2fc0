import { useLayoutEffect, useSyncExternalStore } from "react";
import type { LogEntry } from "../types";

/** What the narration, which reads the log, shares with the fight panel and the ending, which do not. */
interface Telling {
  isPlaying: boolean;
  /** The line that decided the fight which is still on the table. */
  decision: LogEntry | null;
}

const SILENT: Telling = { isPlaying: false, decision: null };
const listeners = new Set<() => void>();
let telling = SILENT;

function publish(next: Telling): void {
  telling = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** In a layout effect, so that no frame gives a result away before its dice have fallen. */
export function useShareTelling({ isPlaying, decision }: Telling): void {
  useLayoutEffect(() => {
    publish({ isPlaying, decision });
    return () => publish(SILENT);
  }, [isPlaying, decision]);
}

export function useTelling(): Telling {
  return useSyncExternalStore(
    subscribe,
    () => telling,
    () => SILENT,
  );
}
