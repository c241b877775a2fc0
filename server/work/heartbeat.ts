import { isNotNull, sql } from "drizzle-orm";
import { dueWork, site, waits } from "../../db/schema";
import type { Services } from "../services";

export const HEARTBEAT_MS = 5000;
/** A silence longer than this means that no node was running. */
export const GAP_MS = 30_000;

/** Notes that the site is up. After a gap it first moves every due time on, so that downtime is charged to nobody. */
export function beat({ transaction, now }: Pick<Services, "transaction" | "now">): Promise<void> {
  return transaction(async (tx) => {
    const [last] = await tx.select({ at: site.heartbeatAt }).from(site).for("update");
    const time = now();
    const silence = time.getTime() - (last?.at ?? time).getTime();
    if (silence <= 0) return;
    if (silence > GAP_MS) {
      const gap = sql`make_interval(secs => ${silence / 1000})`;
      await tx
        .update(waits)
        .set({ dueAt: sql`${waits.dueAt} + ${gap}` })
        .where(isNotNull(waits.dueAt));
      await tx.update(dueWork).set({ dueAt: sql`${dueWork.dueAt} + ${gap}` });
    }
    await tx.update(site).set({ heartbeatAt: time });
  });
}
