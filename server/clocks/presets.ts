import type { Clock } from "../../db/schema";
import { MAX_PLAYERS } from "../../rules";
import { Refusal } from "../refusal";
import { HOUR, LIVE_PACE, MINUTE, type Pace, SECOND, SLOW_PACE } from "./limits";

export type Speed = Clock["speed"] | "none";

/** A slow clock's increment is its whole interval, so that it also suits a player with no sleep hours. */
export const PRESETS: Record<Speed, Clock | null> = {
  live: { speed: "live", bankMs: 5 * MINUTE, incrementMs: 45 * SECOND, capMs: 8 * MINUTE },
  day: { speed: "day", bankMs: 30 * HOUR, incrementMs: 24 * HOUR, capMs: 36 * HOUR },
  threeDays: { speed: "threeDays", bankMs: 78 * HOUR, incrementMs: 72 * HOUR, capMs: 84 * HOUR },
  none: null,
};

/** What one person is taken to add to a round. */
const ROUND_MS: Record<Speed, number> = { live: MINUTE, day: 7 * HOUR, threeDays: 21 * HOUR, none: 14 * HOUR };
const USUAL_ROUNDS = 11;

export function expectedMs(speed: Speed, people: number): number {
  if (people < 1 || people > MAX_PLAYERS) throw new Refusal("playerCount", "people");
  return USUAL_ROUNDS * people * ROUND_MS[speed];
}

export function isLive(clock: Clock | null): boolean {
  return clock?.speed === "live";
}

export function paceOf(clock: Clock | null): Pace {
  return isLive(clock) ? LIVE_PACE : SLOW_PACE;
}
