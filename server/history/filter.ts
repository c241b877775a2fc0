import { DateTime } from "luxon";
import type { Db } from "../../db";
import type { Ending } from "../../db/schema";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules";
import { checkZone, readSleepHours } from "../clocks/sleep";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";

export type HistoryResult = "won" | "lost" | "everybodyLost" | "cancelled";

export interface HistoryFilter {
  result?: HistoryResult | null | undefined;
  opponentId?: string | null | undefined;
  seatCount?: number | null | undefined;
  from?: string | null | undefined;
  to?: string | null | undefined;
  timeZone?: string | null | undefined;
}

/** A filter in the terms of `history_entries`. */
export interface Search {
  opponentId: string | null;
  endings: Ending[];
  seatCounts: number[];
  since: Date | null;
  /** The first moment that is too late. */
  until: Date | null;
}

export const ENDINGS_OF: Record<HistoryResult, Ending[]> = {
  won: ["won"],
  lost: ["lost", "everybodyLost", "forfeited"],
  everybodyLost: ["everybodyLost"],
  cancelled: ["cancelled", "forfeited"],
};

/** The games that have a result for the player. */
export const COUNTED: Ending[] = [...ENDINGS_OF.won, ...ENDINGS_OF.lost];

const SEAT_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, at) => MIN_PLAYERS + at);

export async function searchFor(db: Db, userId: string, filter: HistoryFilter): Promise<Search> {
  const { result, opponentId = null, seatCount = null, from = null, to = null, timeZone = null } = filter;
  if (opponentId !== null && !isUuid(opponentId)) throw new Refusal("badId", "opponentId");
  if (seatCount !== null && !SEAT_COUNTS.includes(seatCount)) throw new Refusal("seatCount", "seatCount");
  if (timeZone !== null) checkZone(timeZone);
  const zone = timeZone ?? (from || to ? (await readSleepHours(db, userId)).timeZone : null) ?? "UTC";
  return {
    opponentId,
    endings: result ? ENDINGS_OF[result] : COUNTED,
    seatCounts: seatCount === null ? SEAT_COUNTS : [seatCount],
    since: from === null ? null : readDay(from, zone, "from").toJSDate(),
    // Where clocks go forward at midnight, a day starts at 01:00, and the next one does not.
    until: to === null ? null : readDay(to, zone, "to").plus({ days: 1 }).startOf("day").toJSDate(),
  };
}

function readDay(text: string, zone: string, field: string): DateTime {
  const day = DateTime.fromFormat(text, "yyyy-MM-dd", { zone });
  if (!day.isValid || text.length !== "yyyy-MM-dd".length) throw new Refusal("badDay", field);
  return day;
}
