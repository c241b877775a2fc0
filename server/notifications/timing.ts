import type { Channel } from "../../db/schema";
import { isLive } from "../clocks/presets";
import { NO_SLEEP, nextAwake, type SleepHours } from "../clocks/waking";
import type { Item } from "./items";
import { PLAIN_AT_TABLE } from "./kinds";
import { LIVE_MAIL_AFTER_MS, PUT_OFF_MAX_MS, RECHECK_MS, STILL_AWAKE_MS } from "./limits";
import type { Presence } from "./presence";

/** When an item may go out, as things stand now. Null if it need not go at all. */
export function sendTime(item: Item, channel: Channel, hours: SleepHours, presence: Presence, now: Date): Date | null {
  const { lead, rows, game } = item;
  const time = now.getTime();
  const since = Math.min(...rows.map(({ createdAt }) => createdAt.getTime()));
  if (PLAIN_AT_TABLE.includes(lead.kind) && presence.movedAt >= since) return null;
  if (game.status === "PLAYING" && game.pausedAt) return new Date(time + RECHECK_MS);

  const isLiveGame = isLive(game.clock);
  const afterPresence = Math.min(presence.hereUntil, since + PUT_OFF_MAX_MS);
  const afterQuickAnswer = isLiveGame && lead.waitId && channel === "EMAIL" ? since + LIVE_MAIL_AFTER_MS : 0;
  // A live game's clock runs through the night, so whoever is playing one then must hear of their turn.
  const isUpLate = isLiveGame && channel === "PUSH" && time - presence.seenAt < STILL_AWAKE_MS;
  return nextAwake(isUpLate ? NO_SLEEP : hours, new Date(Math.max(time, afterPresence, afterQuickAnswer)));
}
