import { and, lte, ne, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { dueWork, site } from "../../db/schema";
import { makeUpForGap } from "../clocks/downtime";
import type { Services } from "../services";
import { GAP_MS, LIVE_GAP_MS } from "./uptime";

/** Notes that the site is up. After a gap it first moves due times on, so that downtime is charged to nobody. */
export function beat({ transaction, now, logger }: Pick<Services, "transaction" | "now" | "logger">): Promise<void> {
  return transaction(async (tx) => {
    const [last] = await tx.select({ at: site.heartbeatAt }).from(site).for("update");
    const time = now();
    if (!last || time <= last.at) return;
    const silence = time.getTime() - last.at.getTime();
    // Games before work, which is the order in which a move locks them.
    if (silence > LIVE_GAP_MS) await makeUpForGap(logger, tx, last.at, time);
    if (silence > GAP_MS) await shiftWork(tx, last.at, silence);
    // Read again, or the time that all this took could pass for another gap.
    await tx.update(site).set({ heartbeatAt: silence > LIVE_GAP_MS ? now() : time });
  });
}

async function shiftWork(tx: Db, lastBeat: Date, silence: number): Promise<void> {
  // A move can land between a laptop's waking and this beat, and what it schedules has lost no time.
  const beforeGap = new Date(lastBeat.getTime() + GAP_MS);
  await tx
    .update(dueWork)
    .set({ dueAt: sql`${dueWork.dueAt} + make_interval(secs => ${silence / 1000})` })
    .where(and(ne(dueWork.kind, "deadline"), lte(dueWork.createdAt, beforeGap)));
}
