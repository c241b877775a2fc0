import { and, asc, eq, inArray, isNotNull, isNull, lte, or, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { dueWork, type WorkKind } from "../../db/schema";

export type Work = typeof dueWork.$inferSelect;

/** Work whose node died is free again after this long. Doing it twice is harmless: a prompt takes one answer. */
export const LEASE_MS = 5000;
const FIRST_BACK_OFF_MS = 1000;
export const FAILURES_TO_PARK = 6;

function isClaimable(now: Date): SQL | undefined {
  const isFree = or(isNull(dueWork.leasedUntil), lte(dueWork.leasedUntil, now));
  return and(isNull(dueWork.parkedAt), lte(dueWork.dueAt, now), isFree);
}

/** Most rounds find one kind of work, or none, so one look spares a claim for each of the others. */
export async function kindsDue(db: Db, kinds: WorkKind[], now: Date): Promise<WorkKind[]> {
  const due = await db
    .selectDistinct({ kind: dueWork.kind })
    .from(dueWork)
    .where(and(inArray(dueWork.kind, kinds), isClaimable(now)));
  return due.map(({ kind }) => kind);
}

/** Leases the work of a kind that has been due longest, passing over what another node is claiming. */
export function claimWork(db: Db, kind: WorkKind, now: Date, limit: number): Promise<Work[]> {
  // As a subquery this could be run more than once, and lease more than the limit.
  const claimed = db.$with("claimed").as(
    db
      .select({ id: dueWork.id })
      .from(dueWork)
      .where(and(eq(dueWork.kind, kind), isClaimable(now)))
      .orderBy(asc(dueWork.dueAt))
      .limit(limit)
      .for("update", { skipLocked: true }),
  );
  return db
    .with(claimed)
    .update(dueWork)
    .set({ leasedUntil: new Date(now.getTime() + LEASE_MS) })
    .where(inArray(dueWork.id, db.select().from(claimed)))
    .returning();
}

/** For work that is still being done. What has failed meanwhile stays free. */
export async function renewLeases(db: Db, ids: string[], now: Date): Promise<void> {
  await db
    .update(dueWork)
    .set({ leasedUntil: new Date(now.getTime() + LEASE_MS) })
    .where(and(inArray(dueWork.id, ids), isNotNull(dueWork.leasedUntil)));
}

/** For work that a node which is stopping has not finished, so that another need not wait for the lease to run out. */
export async function releaseWork(db: Db, ids: string[]): Promise<void> {
  await db.update(dueWork).set({ leasedUntil: null }).where(inArray(dueWork.id, ids));
}

/** With `again`, the work stays, and is next due then. */
export async function finishWork(db: Db, work: Work, again: Date | undefined): Promise<void> {
  const itself = eq(dueWork.id, work.id);
  if (again) await db.update(dueWork).set({ dueAt: again, leasedUntil: null, failures: 0 }).where(itself);
  else await db.delete(dueWork).where(itself);
}

/** Backs off, twice as long each time, and in the end parks all the game's work. Returns whether it parked. */
export async function failWork(db: Db, work: Work, now: Date): Promise<boolean> {
  const failures = work.failures + 1;
  const dueAt = new Date(now.getTime() + FIRST_BACK_OFF_MS * 2 ** work.failures);
  if (failures >= FAILURES_TO_PARK) {
    const parked = work.gameId ? eq(dueWork.gameId, work.gameId) : eq(dueWork.id, work.id);
    await db.update(dueWork).set({ parkedAt: now, leasedUntil: null }).where(parked);
    return true;
  }
  await db.update(dueWork).set({ failures, dueAt, leasedUntil: null }).where(eq(dueWork.id, work.id));
  return false;
}

export async function unparkWork(db: Db): Promise<void> {
  await db.update(dueWork).set({ parkedAt: null, failures: 0 }).where(isNotNull(dueWork.parkedAt));
}
