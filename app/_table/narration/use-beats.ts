import { useCallback, useEffect, useState } from "react";
import type { LogEntry } from "../types";
import { type Beat, withLines } from "./beats";
import { lastIndexOf, newsIn } from "./news";
import { paced } from "./pace";
import { prefersStillness, useIsNarrated } from "./setting";

/** Whoever touches one of these has moved on. */
const MOVES_ON = "[data-answer], [data-offers], [data-tab]";

interface Watching {
  entries: LogEntry[];
  viewer: number | null;
  promptId: string | undefined;
}

export interface Beats {
  /** The lines of the latest update. */
  news: LogEntry[];
  /** The first is on show. */
  queue: Beat[];
  next: () => void;
  skip: () => void;
}

/** Turns the lines that arrive while the table is open into beats. What the log held at first is history. */
export function useBeats({ entries, viewer, promptId }: Watching): Beats {
  const isOn = useIsNarrated();
  const [heard, setHeard] = useState({ upTo: lastIndexOf(entries), news: [] as LogEntry[], promptId });
  const [queue, setQueue] = useState<Beat[]>([]);

  const news = newsIn(entries, heard.upTo);
  if (news || heard.promptId !== promptId) {
    const isAnswered = heard.promptId !== undefined && heard.promptId !== promptId;
    const beats = withLines(isAnswered ? [] : queue, news ?? [], viewer);
    setHeard({ upTo: news ? lastIndexOf(entries) : heard.upTo, news: news ?? heard.news, promptId });
    setQueue(isOn && !document.hidden ? paced(beats, prefersStillness()) : []);
  }

  const next = useCallback(() => setQueue((now) => now.slice(1)), []);
  const skip = useCallback(() => setQueue([]), []);

  const isPlaying = queue.length > 0;
  useEffect(() => {
    if (!isPlaying) return;
    const playing = new AbortController();
    const options = { signal: playing.signal };
    document.addEventListener("visibilitychange", skip, options);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && skip(), options);
    document.addEventListener(
      "click",
      (event) => event.composedPath().some((each) => each instanceof Element && each.matches(MOVES_ON)) && skip(),
      options,
    );
    return () => playing.abort();
  }, [isPlaying, skip]);

  return { news: heard.news, queue, next, skip };
}
