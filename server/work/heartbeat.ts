import { and, isNotNull, lte, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { dueWork, site, waits } from "../../db/schema";
import type { Services } from "../services";

export const HEARTBEAT_MS = 5000;
/** A silence longer than this means that no node was running. */
export const GAP_MS = 30_000;

/** Notes that the site is up. After a gap it first moves due times on, so that downtime is charged to nobody. */
export function beat({ transaction, now }: Pick<Services, "transaction" | "now">): Promise<void> {
  return transaction(async (tx) => {
    const [last] = await tx.select({ at: site.heartbeatAt }).from(site).for("update");
    const time = now();
    if (!last || time <= last.at) return;
    const silence = time.getTime() - last.at.getTime();
    if (silence > GAP_MS) await shiftDueTimes(tx, last.at, silence);
    await tx.update(site).set({ heartbeatAt: time });
  });
}

async function shiftDueTimes(tx: Db, lastBeat: Date, silence: number): Promise<void> {
  const gap = sql`make_interval(secs => ${silence / 1000})`;
  // A move can land between a laptop's waking and this beat, and what it schedules has lost no time.
  const beforeGap = new Date(lastBeat.getTime() + GAP_MS);
  await tx
    .update(waits)
    .set({ dueAt: sql`${waits.dueAt} + ${gap}` })
    .where(and(isNotNull(waits.dueAt), lte(waits.since, beforeGap)));
  await tx
    .update(dueWork)
    .set({ dueAt: sql`${dueWork.dueAt} + ${gap}` })
    .where(lte(dueWork.createdAt, beforeGap));
}
