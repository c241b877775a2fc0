import { useEffect } from "react";
import type { LogEntry } from "../types";
import { prefersStillness } from "./setting";

const PULSE_MS = 1_000;

/** Rings the area and the parties that a line is about, once, in the colour of whoever acted. */
export function useSpotlight({ seat, otherSeats, area }: LogEntry): void {
  useEffect(() => {
    if (seat === null || prefersStillness()) return;
    const places = [seat, ...otherSeats].map((each) => `[data-seat="${each}"]`);
    if (area !== null) places.push(`[data-area="${CSS.escape(area)}"]`);
    const lit = { outline: `3px solid var(--color-seat-ink-${seat})`, outlineOffset: "1px", borderRadius: "12px" };
    const frames = [{ ...lit, outlineOffset: "6px" }, lit, lit, { ...lit, outline: "3px solid transparent" }];
    const pulses = [...document.querySelectorAll(places.join())].map((place) => place.animate(frames, PULSE_MS));
    return () => {
      for (const pulse of pulses) pulse.cancel();
    };
  }, [seat, otherSeats, area]);
}
