import type { Channel } from "../../db/schema";
import { isLive } from "../clocks/presets";
import { nextAwake, type SleepHours } from "../clocks/waking";
import type { Item } from "./items";
import { PLAIN_AT_TABLE } from "./kinds";
import { LIVE_MAIL_AFTER_MS, PUT_OFF_MAX_MS, RECHECK_MS } from "./limits";
import type { Presence } from "./presence";

/** When an item may go out, as things stand now. Null if it need not go at all. */
export function sendTime(item: Item, channel: Channel, hours: SleepHours, presence: Presence, now: Date): Date | null {
  const { lead, rows, game } = item;
  const time = now.getTime();
  const since = Math.min(...rows.map(({ createdAt }) => createdAt.getTime()));
  if (PLAIN_AT_TABLE.includes(lead.kind) && presence.movedAt >= since) return null;
  if (lead.waitId && game.pausedAt) return new Date(time + RECHECK_MS);

  const afterPresence = Math.min(presence.hereUntil, since + PUT_OFF_MAX_MS);
  const afterQuickAnswer = isLive(game.clock) && lead.waitId && channel === "EMAIL" ? since + LIVE_MAIL_AFTER_MS : 0;
  return nextAwake(hours, new Date(Math.max(time, afterPresence, afterQuickAnswer)));
}
