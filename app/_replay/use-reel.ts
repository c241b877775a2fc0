import { useEffect, useMemo, useState } from "react";
import { type Client, useClient } from "urql";
import { errorCode } from "../_api/errors";
import { useResync } from "../_api/use-resync";
import type { LogEntry, Table } from "../_table/types";
import type { Knowledge } from "./address";
import { GameStretch, type Source, type Stretch, WatchedStretch } from "./documents";
import { EMPTY_REEL, FIRST_DEPTH, LINES, linesUpTo, type Reel, type Want, wanted, withStretch } from "./reel";

/** A scrubber must rest this long on a page before it is fetched. */
const REST_MS = 80;

type Problem = "gone" | "failed";

/** One moment, ready to draw. */
export interface Frame {
  moment: number;
  knowledge: Knowledge;
  table: Table;
  lines: LogEntry[];
}

export interface Frames {
  /** The moment asked for or, until that has come, the last one shown. */
  frame: Frame | null;
  isLoading: boolean;
  problem: Problem | null;
  retry: () => void;
  loadEarlier: () => void;
}

async function fetchStretch(
  client: Client,
  source: Source,
  knowledge: Knowledge,
  want: Want,
): Promise<Stretch | Problem> {
  const whose = { seat: typeof knowledge === "number" ? knowledge : null, everything: knowledge === "all" };
  const { data, error } = await ("id" in source
    ? client.query(GameStretch, { ...source, ...whose, ...want })
    : client.query(WatchedStretch, { ...source, ...want }));
  const code = errorCode(error);
  return data?.game?.replay ?? (code === "NOT_FOUND" || code === "UNAUTHENTICATED" ? "gone" : "failed");
}

/** Fetches around the moment on show, one request at a time, so that stepping never waits and scrubbing never floods. */
export function useReel(source: Source, knowledge: Knowledge, at: number, length: number): Frames {
  const client = useClient();
  // The server words the lines, and each language has its own client.
  const [held, setHeld] = useState({ client, reels: new Map<Knowledge, Reel>() });
  if (held.client !== client) setHeld({ client, reels: new Map() });
  const [depth, setDepth] = useState(FIRST_DEPTH);
  const [state, setState] = useState<"idle" | "fetching" | Problem>("idle");
  const reel = held.reels.get(knowledge) ?? EMPTY_REEL;

  const request = JSON.stringify(state === "idle" && wanted(reel, at, depth, length));
  useEffect(() => {
    const want: Want | null | false = JSON.parse(request);
    if (!want) return;
    const timer = setTimeout(async () => {
      setState("fetching");
      const got = await fetchStretch(client, source, knowledge, want);
      setState(typeof got === "string" ? got : "idle");
      if (typeof got === "string") return;
      setHeld((now) => {
        const longer = withStretch(now.reels.get(knowledge) ?? EMPTY_REEL, got);
        return now.client === client ? { client, reels: new Map(now.reels).set(knowledge, longer) } : now;
      });
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [client, source, knowledge, request]);

  const retry = (): void => setState((now) => (now === "failed" ? "idle" : now));
  useResync(retry);
  // biome-ignore lint/correctness/useExhaustiveDependencies: moving on is a reason to try again
  useEffect(() => setState((now) => (now === "failed" ? "idle" : now)), [at, knowledge]);

  const fresh = useMemo((): Frame | null => {
    const table = reel.tables.get(at);
    return table ? { moment: at, knowledge, table, lines: linesUpTo(reel, at, depth) } : null;
  }, [reel, at, depth, knowledge]);
  const [last, setLast] = useState(fresh);
  if (fresh && fresh !== last) setLast(fresh);

  return {
    frame: fresh ?? last,
    isLoading: !fresh,
    // A page that was only being fetched ahead is not missed yet.
    problem: state === "gone" || (state === "failed" && !fresh) ? state : null,
    retry,
    loadEarlier(): void {
      setDepth(depth + LINES);
      retry();
    },
  };
}
