import { useCallback, useEffect, useState } from "react";
import { isHeading } from "../_table/log/lines";
import { isRoll } from "../_table/narration/weights";
import type { LogEntry } from "../_table/types";
import type { Outline } from "./documents";
import { type Rounds, roundsOf } from "./rounds";

export const SPEEDS = [0.5, 1, 2, 4];

/** Where the replay is, and how it moves. */
export interface Transport {
  at: number;
  length: number;
  rounds: Rounds;
  isPlaying: boolean;
  speed: number;
  /** Pauses there, or at the nearest moment that there is. */
  goTo: (moment: number) => void;
  /** From the end, it plays from the start. */
  toggle: () => void;
  setSpeed: (speed: number) => void;
  advance: () => void;
}

export function useTransport(outline: Outline, start: number): Transport {
  const { length } = outline;
  const within = (moment: number): number => Math.min(Math.max(moment, 1), length);
  const [{ at, isPlaying }, setPlace] = useState({ at: within(start), isPlaying: false });
  const [speed, setSpeed] = useState(1);
  return {
    at,
    length,
    rounds: roundsOf(outline),
    isPlaying,
    speed,
    setSpeed,
    goTo: (moment) => setPlace({ at: within(moment), isPlaying: false }),
    toggle: () => setPlace({ at: !isPlaying && at === length ? 1 : at, isPlaying: !isPlaying && length > 1 }),
    advance: useCallback(
      () => setPlace((now) => (now.isPlaying ? { at: now.at + 1, isPlaying: now.at + 1 < length } : now)),
      [length],
    ),
  };
}

function readingMs(line: LogEntry): number {
  if (isRoll(line)) return 3_000;
  return isHeading(line) ? 800 : 1_400;
}

/** Moves on once the line on show has had its time. While there is none, as it is being fetched, play waits. */
export function usePlayback({ at, isPlaying, speed, advance }: Transport, line: LogEntry | undefined): void {
  const ms = isPlaying && line?.moment === at ? readingMs(line) / speed : null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each moment has its own wait
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(advance, ms);
    return () => clearTimeout(timer);
  }, [at, ms, advance]);
}
