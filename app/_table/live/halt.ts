import type { Game, Halt } from "../types";

export function haltOf({ isPaused, seats }: Game): Halt | null {
  if (isPaused) return "paused";
  return seats.some(({ isYou, isBot }) => isYou && isBot) ? "covered" : null;
}
