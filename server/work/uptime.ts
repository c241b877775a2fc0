import type { Db } from "../../db";
import { site } from "../../db/schema";
import { isLive } from "../clocks/presets";
import type { Game } from "../games/game";

export const HEARTBEAT_MS = 5000;
/** A silence longer than this means that no node was running. */
export const GAP_MS = 30_000;
/** Live games cannot spare as much, and take a beat that is only late for a gap. */
export const LIVE_GAP_MS = 7500;

/**
 * The time up to which a running clock is charged. That is `now`, unless a laptop has just woken, and the heartbeat has
 * yet to make up for the gap.
 */
export async function lastUp(tx: Db, game: Game, now: Date): Promise<Date> {
  const [last] = await tx.select({ at: site.heartbeatAt }).from(site);
  return upUntil(last?.at ?? now, game, now);
}

/** The same, by a heartbeat that has been read already. */
export function upUntil(heartbeatAt: Date, { clock }: Game, now: Date): Date {
  return now.getTime() - heartbeatAt.getTime() > (isLive(clock) ? LIVE_GAP_MS : GAP_MS) ? heartbeatAt : now;
}
